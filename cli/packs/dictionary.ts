import { DICTIONARY } from "./scowl.ts";

/** How many letters to drop from the end of `previous`, and then those to add: `2rs` turns `bake` into `bars`. */
function change(previous: string, word: string): string {
  let shared = 0;
  while (shared < previous.length && previous[shared] === word[shared]) shared += 1;
  return `${previous.length - shared}${word.slice(shared)}`;
}

/** A line for each first letter, with each word written as a change to the one before. That halves the download. */
export function dictionaryLines(isWanted: (word: string) => boolean): string[] {
  const words = [...DICTIONARY].filter((word) => /^[a-z]+$/.test(word) && isWanted(word));
  return [...Map.groupBy(words.sort(), (word) => word[0]).values()].map((group) =>
    group.map((word, index) => change(group[index - 1] ?? "", word)).join(""),
  );
}
