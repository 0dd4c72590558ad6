import "./choice.css";
import { Fragment, type VNode } from "preact";
import { type Game, isWonGamble } from "../../../shared/engine/game.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { choice as text } from "../../text/messages.ts";
import { keyState, type Press } from "./controls.ts";

interface ChoiceProps {
  game: Game<"in-and-out">;
  play(press: Press): void;
  /** These stand in for the usual second way, and the usual prize. */
  gamble?: VNode | undefined;
  prize?: string | undefined;
}

/** In OUT, the two ways back. After a gamble that paid, the prize. */
export function Choice({ game, play, gamble, prize = text.gambleWon }: ChoiceProps): VNode | null {
  const { view, moves, language } = game;
  if (view.mode === "in") return isWonGamble(moves, moves.length - 1) ? <p class="prize">{prize}</p> : null;
  const safe = view.usedIn.findLast((letter) => keyState(game, letter)?.outlook === "free");
  return (
    <Fragment key={moves.length}>
      {safe ? (
        <button
          type="button"
          class="way safe"
          onClick={() => play({ letter: safe, at: performance.now(), isSafe: true })}
        >
          {text.safeWay(capitals(safe, language))}
        </button>
      ) : (
        <p class="way">{text.noSafeWay()}</p>
      )}
      {gamble ?? <p class="way">{text.gamble()}</p>}
    </Fragment>
  );
}
