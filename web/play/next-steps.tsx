import type { VNode } from "preact";
import { countMistakes, type Game } from "../../shared/game.ts";
import { openSheet } from "../app/navigation.ts";
import { playAnother } from "../app/new-game.ts";
import { count } from "../ui/wording.ts";

/** What a finished solo game offers under its result. */
export function NextSteps({ game }: { game: Game }): VNode {
  return (
    <>
      <p class="tally">{count(countMistakes(game.game, game.moves), "mistake")}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={() => openSheet("new-game")}>
          New game
        </button>
        <button type="button" class="button primary" onClick={() => playAnother(game.game)}>
          Play another
        </button>
      </div>
    </>
  );
}
