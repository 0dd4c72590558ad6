import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import { boardText, shell } from "../../text/messages.ts";
import { moveFocus } from "../../ui/focus.ts";
import { shieldScreen } from "../../ui/shield.tsx";
import { GUARD_MS, useEnterOnward } from "../../ui/use-enter-onward.ts";
import { Lives } from "./lives.tsx";
import { wonReward } from "./lives-won.ts";

const text = boardText("climb");

/** The pocket between two words: the lives, what comes next, and the way on. */
export function Rest({ game, onward }: { game: Game<"climb">; onward(): void }): VNode {
  const { lives, currentGame, current } = game.view;
  const isRewarded = wonReward(game);
  const pocket = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    shieldScreen(GUARD_MS);
    // The keys are gone, and the focus with them.
    moveFocus(pocket.current);
  }, []);
  useEnterOnward(onward);
  return (
    <section class="pocket rest" ref={pocket} tabIndex={-1} aria-labelledby="next-step">
      <div class="reward">
        <Lives left={lives} were={isRewarded ? lives - 1 : lives} />
        <p>{isRewarded ? text.reward : text.full}</p>
      </div>
      <button type="button" class="button primary" aria-describedby="next-step" onClick={onward}>
        {text.onward}
      </button>
      <p id="next-step">
        {text.next(shell.games[currentGame], rulesOf(currentGame).filledSlots(current).length)}
      </p>
    </section>
  );
}
