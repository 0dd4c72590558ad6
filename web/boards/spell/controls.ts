import { type SpellTypes, spelt } from "../../../shared/games/spell/rules.ts";
import type { Controls } from "../../session/session.ts";
import { boardText } from "../../text/messages.ts";

const text = boardText("spell");

/** A copy of the board's text field. The field itself does the editing, since it composes accents. */
export interface Hand {
  draft: string;
}

/** What the field now holds, or a whole try. */
export type Input = Hand | SpellTypes["move"];

export const controls: Controls<"spell", Hand, Input> = {
  follow: (_game, hand) => ({ draft: hand?.draft ?? "" }),
  read({ moves, language }, _hand, input) {
    if ("draft" in input) return { hand: input };
    const isRepeat = moves.some(
      (move) => "word" in move && spelt(move.word, language) === spelt(input.word, language),
    );
    return isRepeat ? { remark: text.triedBefore } : { move: { word: input.word.trim() } };
  },
  letterOf: (_hand, input) => ("word" in input ? input.word : undefined),
};
