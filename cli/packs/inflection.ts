import { DICTIONARY } from "./scowl.ts";
import { LEMMAS } from "./wordnet.ts";

/** What the word could have been before it took the suffix: walk(ed), bak(ed), stopp(ed), tri(ed). */
function stems(word: string, suffix: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  return [stem, `${stem}e`, stem.replace(/(.)\1$/, "$1"), stem.replace(/i$/, "y"), stem.replace(/y$/, "ie")];
}

function isPlural(word: string): boolean {
  if (!/[^s]s$/.test(word)) return false;
  return [word.slice(0, -1), ...stems(word, "es")].some((stem) => DICTIONARY.has(stem));
}

function isParticiple(word: string): boolean {
  // The vowel spares `shed` and `string`; the lookbehind spares `speed`.
  return /[aeiouy].*((?<!e)ed|ing)$/.test(word);
}

function isFormOfAdjective(word: string): boolean {
  const { adjective, adverb, noun, verb } = LEMMAS;
  const isAdjective = (stem: string): boolean => adjective.has(stem);
  const compared = [...stems(word, "er"), ...stems(word, "est")].some(isAdjective);
  if (compared) return adjective.has(word) || !(noun.has(word) || verb.has(word));
  return word.endsWith("ly") && adverb.has(word) && !adjective.has(word);
}

/** Regular forms, and `-ly` adverbs. It errs toward yes; irregular forms are in `excluded/inflections.txt`. */
export function looksInflected(word: string): boolean {
  return isPlural(word) || isParticiple(word) || isFormOfAdjective(word);
}
