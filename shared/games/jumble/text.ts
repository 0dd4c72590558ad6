import type { GameText } from "../game-text.ts";
import type { Placement } from "../row/rules.ts";
import { placementQuestions, rowText } from "../row/text.ts";
import type { JumbleView } from "./rules.ts";

export const jumbleText: GameText<JumbleView, Placement> = {
  about: "Put the scrambled letters back in their places.",
  board(view) {
    const { tray, slots } = rowText(view);
    return view.tray.length === 0
      ? slots
      : `Here is your puzzle:\n   guesses = ${view.guesses}\n\n${tray}\n\n${slots}`;
  },
  questions: placementQuestions((view) => view),
};
