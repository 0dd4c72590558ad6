import { asWritten } from "../../words/phrase.ts";
import type { GameText } from "../game-text.ts";
import { inAndOutText, wordLine } from "../in-and-out/text.ts";
import { rowText } from "../row/text.ts";
import type { ClimbTypes, ClimbView } from "./rules.ts";

function livesText(lives: number): string {
  return `${lives} ${lives === 1 ? "life" : "lives"}`;
}

function stepBoard({ current }: ClimbView): string {
  if ("board" in current) return wordLine(current);
  const { tray, slots } = rowText(current);
  return current.tray.length === 0 ? slots : `${tray}\n\n${slots}`;
}

export const climbText: GameText<ClimbView, ClimbTypes["move"]> = {
  about: "A ladder of words, In And Out and Jumble in turn, on one pool of lives.",
  board(view) {
    const { step, steps, lives, climbed, currentGame } = view;
    return [
      ...(climbed.length > 0 ? [`Climbed: ${climbed.map(asWritten).join(", ")}`] : []),
      `Step ${step + 1} of ${steps}: ${currentGame === "jumble" ? "Jumble" : "In And Out"}`,
      `You have ${livesText(lives)} left`,
      stepBoard(view),
    ].join("\n");
  },
  warning({ current, gold }) {
    const warning = "mode" in current && inAndOutText.warning?.(current);
    if (!warning || gold.length === 0) return warning || undefined;
    return `${warning}Gold letters: ${gold.join(", ")}. Rule one out to win a life back\n`;
  },
  ending: ({ climbed, steps, lives }) =>
    climbed.length === steps
      ? `You reached the top with ${livesText(lives)} left`
      : `You climbed ${climbed.length} of ${steps} steps`,
  currentWord: ({ currentGame, current }) => ({ game: currentGame, view: current }),
  questions: [],
};
