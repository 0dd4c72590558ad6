import { isMistake } from "../engine/game.ts";
import type { JudgedMove, Replay } from "../engine/model.ts";
import { STARTING_GUESSES } from "../games/in-and-out/rules.ts";
import { regret } from "./figures.ts";
import type { ReviewStep } from "./step.ts";

/** A wasted guess does at least this harm, even while the coach could still win every word. */
const WASTE = 1 / STARTING_GUESSES;

/**
 * The move that mattered most.
 * - `fatal`, `costly`: the worst mistake of a loss. It is fatal if it ended the game.
 * - `survived`: the worst mistake of a win.
 * - `gambled`: in a loss with no mistake, the worst of the gambles that were caught with a safe way back at hand.
 * - `unlucky`: in a loss with neither, the sound move that turned out worst.
 * - `cracked`: in a win with no mistake, the move that left one word.
 */
export interface Turn {
  index: number;
  kind: "fatal" | "costly" | "survived" | "gambled" | "unlucky" | "cracked";
}

/** Returns the index of the first highest score, if any is above 0. */
function highest(scores: number[]): number | undefined {
  const top = Math.max(0, ...scores);
  return top > 0 ? scores.indexOf(top) : undefined;
}

/** A mistake that the player got away with did no harm. */
function harmOf(move: JudgedMove, step: ReviewStep, isKnown: boolean): number {
  // For a word that the coach does not know the chances are too rough to rank moves by.
  const lost = isKnown ? regret(step) : 0;
  const { rating, why } = step;
  if (why.code === "gave-up") return Math.max(lost, Number.MIN_VALUE);
  if (!isMistake("in-and-out", move)) return 0;
  if (rating === "wasted") return Math.max(lost, WASTE);
  if (rating !== "weak") return 0;
  // The harm runs from half a wasted guess to a whole one, so that of two slight mistakes the one that turned out
  // worse is named.
  const fall = Math.max(0, step.chanceBefore - step.chanceAfter);
  return Math.max(lost, (WASTE * (1 + fall)) / 2);
}

function worstMistake({ state, moves }: Replay, steps: ReviewStep[], isKnown: boolean): number | undefined {
  const harms = steps.map((step, index) => harmOf(moves[index] as JudgedMove, step, isKnown));
  const last = steps.at(-1)?.why;
  // Any miss on the last guess loses the whole chance. If a guess was wasted earlier, that earlier move is blamed
  // instead. A last move that was a slip, or a gamble in OUT, is still blamed itself, since avoiding it needed no
  // knowledge of the word.
  const ranOut =
    state.status === "lost" &&
    last?.code === "letter" &&
    last.mode === "in" &&
    last.fact.code === "among-words";
  const wastedEarlier = steps.slice(0, -1).some(({ rating }) => rating === "wasted");
  return highest(ranOut && wastedEarlier ? harms.slice(0, -1) : harms);
}

export function findTurn(game: Replay, steps: ReviewStep[], isKnown: boolean): Turn | undefined {
  const { status } = game.state;
  const turn = (kind: Turn["kind"], index: number | undefined): Turn | undefined =>
    index === undefined ? undefined : { index, kind };
  const mistake = worstMistake(game, steps, isKnown);
  if (mistake !== undefined) {
    if (status === "won") return turn("survived", mistake);
    return turn(status === "lost" && mistake === steps.length - 1 ? "fatal" : "costly", mistake);
  }
  if (status === "won") {
    const cracks = steps.map((step) => Number(isKnown && step.possible > 1 && step.possibleAfter === 1));
    return turn("cracked", highest(cracks));
  }
  if (status === "playing") return undefined;
  const falls = steps.map(({ chanceBefore, chanceAfter }, index) =>
    isMistake("in-and-out", game.moves[index] as JudgedMove) ? chanceBefore - chanceAfter : 0,
  );
  // No fall is below -1, so adding 2 gives each such gamble a positive score, even if the chance then rose.
  const gambles = steps.map(({ why }, index) =>
    why.code === "letter" && why.wayBack ? 2 + (falls[index] ?? 0) : 0,
  );
  return turn("gambled", highest(gambles)) ?? turn("unlucky", isKnown ? highest(falls) : undefined);
}
