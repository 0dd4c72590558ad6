import type { VNode } from "preact";
import type { Target } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import { rulesOf } from "../../shared/registry.ts";
import type { BoardModule } from "../boards/index.ts";
import { memo } from "../ui/memo.tsx";
import { useMeanings } from "./meanings.ts";
import { useTip } from "./tip.ts";

interface CommentaryProps {
  game: Game;
  target: Target;
  narrate: BoardModule["narrate"];
  /** Stands in for the last move's note. */
  interruption: string | undefined;
}

/** What the last move did: a note under the board, and the same for a screen reader with the board spelled out. */
export const Commentary = memo(({ game, target, narrate, interruption }: CommentaryProps): VNode => {
  const playing = game.status === "playing";
  const last = game.moves.at(-1)?.result;
  const { said: told, summary, tip: offered } = narrate(game);
  const word = rulesOf(game.game).hintedWord(game.view, target);
  const given = word.ok ? word.clue : undefined;
  const lookedUp = useMeanings(!game.sealed && given === null) || game.sealed;
  const clue = given ? `Clue: ${given}` : undefined;
  const noClue = lookedUp ? "There is no clue for this word." : "The clue is on its way.";
  const said =
    last === "clue" && given !== undefined
      ? (clue ?? noClue)
      : last === "revealed"
        ? "A letter is revealed."
        : told;
  const usualTip = useTip(playing ? offered : undefined, game.moves.length);
  const hasOwnClue = !last && game.puzzle && "clue" in game.puzzle;
  const tip = hasOwnClue ? "This word comes with a clue. Tap Clue to see it." : !clue && usualTip;
  return (
    <>
      {playing && (
        <p class="note" aria-hidden={!(tip || clue) || interruption !== undefined}>
          <span>
            {interruption ?? clue ?? said} {interruption === undefined && tip && <b>{tip}</b>}
          </span>
        </p>
      )}
      <p class="spoken" role="status">
        {interruption ?? (last && `${said} ${playing ? summary : ""}`)}
      </p>
    </>
  );
});
