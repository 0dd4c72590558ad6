import type { Game } from "../../../shared/engine/game.ts";
import type { StepGame } from "../../../shared/games/climb/rules.ts";
import { currentStep } from "../../../shared/games/climb/steps.ts";
import type { Controls } from "../../session/session.ts";
import { controls as inAndOut, isQuickRepeat, type Press } from "../in-and-out/controls.ts";
import { controls as jumble } from "../jumble/controls.ts";

export interface ClimbHand {
  step: number;
  game: StepGame;
  /** The hand of that step's own board. */
  inner: object;
  /** While the player rests between two words, the length of the log. A move from elsewhere ends the rest. */
  restsAt?: number | undefined;
}

/** The input that ends a rest. Any other is the current step's own. */
export const ONWARD = { onward: true };

/** The caller pairs the controls with a step of that game, which the compiler cannot check. */
function controlsOf(game: StepGame): Controls {
  return (game === "jumble" ? jumble : inAndOut) as Controls;
}

export function isResting({ restsAt }: ClimbHand): boolean {
  return restsAt !== undefined;
}

function follow(climb: Game<"climb">, hand?: ClimbHand): ClimbHand {
  const { step, currentGame: game } = climb.view;
  const current = currentStep(climb);
  const kept = hand?.step === step ? hand : undefined;
  // A new step always begins with a rest, even if another device has played in it, since the player was on another word.
  const hasArrived = hand ? !kept : step > 0 && current.moves.length === 0;
  const rests = climb.status === "playing" && (hasArrived || kept?.restsAt === climb.moves.length);
  return {
    step,
    game,
    inner: controlsOf(game).follow(current, kept?.inner),
    restsAt: rests ? climb.moves.length : undefined,
  };
}

/** A rest takes no input but `ONWARD`, so whatever was meant for one word ends there, however late its turn comes. */
export const controls: Controls<"climb", ClimbHand> = {
  follow,
  read(climb, hand, input) {
    if ("onward" in input) return { hand: { ...hand, restsAt: undefined } };
    if (isResting(hand)) return {};
    // The missed letter is the safe way back, so a double tap would throw away the chance of gold.
    if (hand.game === "in-and-out" && isQuickRepeat(hand.inner, input as Press)) return {};
    const { hand: inner = hand.inner, ...reading } = controlsOf(hand.game).read(
      currentStep(climb),
      hand.inner,
      input,
    );
    return { ...reading, hand: { ...hand, inner } };
  },
  letterOf: ({ game, inner }, input) =>
    "onward" in input ? undefined : controlsOf(game).letterOf(inner, input),
  isBetweenWords: isResting,
};
