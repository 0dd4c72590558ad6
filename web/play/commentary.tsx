import type { VNode } from "preact";
import type { Game } from "../../shared/game.ts";
import type { BoardModule } from "../boards/index.ts";
import { useTip } from "./tip.ts";

interface CommentaryProps {
  game: Game;
  narrate: BoardModule["narrate"];
  /** Stands in for the last move's note. */
  interruption: string | undefined;
}

/** What the last move did: a note under the board, and the same for a screen reader with the board spelled out. */
export function Commentary({ game, narrate, interruption }: CommentaryProps): VNode {
  const playing = game.status === "playing";
  const { said, summary, tip: offered } = narrate(game);
  const tip = useTip(playing ? offered : undefined, game.moves.length);
  const clue = game.puzzle && "clue" in game.puzzle ? game.puzzle.clue : undefined;
  return (
    <>
      {playing && (
        <p class="note" aria-hidden={!(tip || clue) || interruption !== undefined}>
          <span>
            {interruption ?? (clue ? `Clue: ${clue}` : said)}{" "}
            {interruption === undefined && tip && <b>{tip}</b>}
          </span>
        </p>
      )}
      <p class="spoken" role="status">
        {interruption ?? (game.moves.length > 0 && `${said} ${playing ? summary : ""}`)}
      </p>
    </>
  );
}
