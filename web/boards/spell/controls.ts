import { type SpellTypes, spelt } from "../../../shared/games/spell/rules.ts";
import type { Controls } from "../../session/session.ts";
import { boardText } from "../../text/messages.ts";

const text = boardText("spell");

/** The input is a whole try. What is being typed stays in the board's text field, which composes accents. */
export const controls: Controls<"spell", object, SpellTypes["move"]> = {
  follow: () => ({}),
  read({ moves, language }, _hand, { word }) {
    const isRepeat = moves.some(
      (move) => "word" in move && spelt(move.word, language) === spelt(word, language),
    );
    return isRepeat ? { remark: text.triedBefore } : { move: { word: word.trim() } };
  },
  letterOf: (_hand, { word }) => word,
};
