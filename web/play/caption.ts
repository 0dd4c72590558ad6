import type { GameRecord } from "../storage/record.ts";
import { sentenceCase } from "../ui/wording.ts";

/** Where a game came from, in a word or two. */
export function caption({ source, level }: GameRecord): string {
  if (level) return sentenceCase(level);
  return source === "own" ? "Hidden word" : "From a link";
}
