import type { GameRecord } from "../storage/record.ts";
import { dateName, sentenceCase } from "../ui/wording.ts";

const SOURCE_NAMES = {
  daily: "Daily",
  dealt: "Dealt",
  own: "Hidden word",
  challenge: "Challenge",
  link: "From a link",
};

/** Where a game came from, in a word or two. */
export function caption({ source, date, level }: GameRecord): string {
  if (date) return `Daily · ${dateName(date)}`;
  return level ? sentenceCase(level) : SOURCE_NAMES[source];
}
