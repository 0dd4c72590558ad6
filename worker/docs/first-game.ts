import { API_ROOT } from "../../shared/api/operations.ts";

/** A shell script that wins a game. Its lines are short enough for a phone. */
export function firstGame(origin: string): string {
  return `API=${origin}${API_ROOT}

# Start a game, and keep its id.
# Without "word", one is dealt.
ID=$(curl -s $API/games -d '{
  "game":"in-and-out",
  "word":"car"}' | jq -r .id)

# E misses, which leads to OUT.
curl -s $API/games/$ID/moves \\
  -H 'Accept: text/plain' \\
  -d '{"moves":[{"letter":"e"}]}'

# E again leads back IN. Then win.
curl -s $API/games/$ID/moves \\
  -H 'Accept: text/plain' \\
  -d '{"moves":[{"letter":"e"},
  {"letter":"c"},{"letter":"a"},
  {"letter":"r"}]}'`;
}
