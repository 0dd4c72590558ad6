import type { VNode } from "preact";
import { showGame } from "../../navigation/navigation.ts";
import { createGame } from "../../session/new-game.ts";
import { preferences } from "../../storage/preferences.ts";
import { solo as text } from "../../text/messages.ts";
import { WordForm } from "../../ui/word-form.tsx";

export function OwnWord(): VNode {
  return (
    <WordForm
      usual={preferences.peek().wordLanguage}
      secret
      lastGame={preferences.peek().lastGame}
      submit={text.handOver}
      onPuzzle={(puzzle) => showGame(createGame(puzzle, { source: "own" }))}
    />
  );
}
