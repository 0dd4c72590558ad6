import type { Replay } from "../engine/model.ts";
import type { Language } from "../words/alphabets.ts";
import type { ReviewStep } from "./step.ts";
import { findTurn, type Turn } from "./turning-point.ts";
import type { Scope, Why, WhyLetter } from "./why.ts";

/** The facts that sum a game up, for a catalogue to word. */
export interface Verdict {
  language: Language;
  scope: Scope;
  won: boolean;
  turn: (Turn & { why: Why }) | undefined;
  /** The letters, in the order played. */
  wasted: string[];
  wonGambles: string[];
}

export function verdictOn(game: Replay, steps: ReviewStep[], scope: Scope): Verdict {
  const letters = (wanted: (why: WhyLetter, step: ReviewStep) => boolean): string[] =>
    steps.flatMap((step) => (step.why.code === "letter" && wanted(step.why, step) ? step.why.letter : []));
  const turn = findTurn(game, steps, scope !== "unknown");
  return {
    language: game.state.puzzle.language,
    scope,
    won: game.state.status === "won",
    turn: turn && { ...turn, why: (steps[turn.index] as ReviewStep).why },
    wasted: letters((_, { rating }) => rating === "wasted"),
    wonGambles: letters(({ isWonGamble }) => isWonGamble),
  };
}
