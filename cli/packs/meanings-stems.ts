import { hasEntry } from "./wordnet.ts";

const SUFFIXES =
  `s es ed ing er or ar est ly y al ial ual ic ical ion tion ation ition ication ive ative ous ious ful
  less ness ment ity ty ance ence ancy ency ant ent able ible ability ist ism ize ify ate ure age ary ory ery ry ish
  ship hood dom en th ee ess ian an ine ite ter`.split(/\s+/);
const PREFIX = /^(?:un|in|im|ir|il|dis|mis|non|re|en|em|pre|sub|up|be|a)$/;
/** These are parts of many words by chance, and give none away. */
const GRAMMAR = new Set(
  "the and for will are not has was its her his can that with than from one".split(" "),
);
const MIN_STEM = 3;
/** Model-labelled: families that neither a suffix nor WordNet joins. */
const FAMILIES =
  `sale sell sold, strength strengthen strong, juror jury, youth young, messenger message, loss lose lost,
  speech speechless speak, pretender pretense, renew new, choice choose chosen, tooth teeth, liar lied,
  grateful ungrateful gratitude, injustice unjust, poet poem`
    .split(",")
    .map((family) => family.trim().split(" "));

/** The word, and the words that it could have been made from by adding up to `depth` suffixes. */
function stemsOf(word: string, depth = 2): string[] {
  if (depth === 0) return [word];
  const shorter = SUFFIXES.filter((suffix) => word.endsWith(suffix))
    .map((suffix) => word.slice(0, -suffix.length))
    .filter((stem) => stem.length >= MIN_STEM)
    .flatMap((stem) => [
      stem,
      `${stem}e`,
      stem.replace(/(.)\1$/, "$1"),
      stem.replace(/i$/, "y").replace(/bil$/, "ble"),
    ])
    .filter((stem) => stem !== word && (stem.length > 4 || (stem.length >= MIN_STEM && hasEntry(stem))));
  return [word, ...[...new Set(shorter)].flatMap((stem) => stemsOf(stem, depth - 1))];
}

/** `pay` and `check` of `paycheck`, and `happy` of `unhappy`. */
function partsOf(word: string): string[] {
  const isPart = (part: string): boolean => part.length >= MIN_STEM && hasEntry(part);
  return [...word].flatMap((_, cut) => {
    const [head, tail] = [word.slice(0, cut), word.slice(cut)];
    if (!isPart(tail)) return [];
    if (PREFIX.test(head)) return tail.length > MIN_STEM || head === "un" ? [tail] : [];
    return isPart(head) ? [head, tail] : [];
  });
}

/** `advise` and `advice`: all but the last two letters of the shorter, and four at least. */
function startsAlike(word: string, other: string): boolean {
  const length = Math.max(4, Math.min(word.length, other.length) - 2);
  return word.slice(0, length) === other.slice(0, length);
}

/** A test of whether a word of a gloss holds `word`, shares a stem with it, or is a form of one of its relatives. */
export function givesAway(word: string, relatives: readonly string[]): (other: string) => boolean {
  const own = stemsOf(word);
  // WordNet also relates `urban` to `city`, which shows none of its letters.
  const alike = relatives.filter((relative) => relative[0] === word[0]);
  const family = FAMILIES.find((members) => members.includes(word)) ?? [];
  const stems = new Set([...own, ...partsOf(word).flatMap((part) => stemsOf(part, 1)), ...alike, ...family]);
  const long = own.filter((stem) => stem.length > 4);
  return (other) =>
    other.includes(word) ||
    startsAlike(word, other) ||
    long.some((stem) => other.includes(stem)) ||
    (!GRAMMAR.has(other) && stemsOf(other).some((stem) => stems.has(stem)));
}
