import { LANGUAGES, type Language, notInAlphabet } from "./alphabets.ts";
import { straighten } from "./phrase.ts";

/** Turkish is last because it has letters of its own, and so is seldom the right guess without them. */
const LIKELIEST_FIRST: Language[] = ["de", "fr", "es", "tr"];

/** Spellings that tell languages apart where their alphabets do not. */
const TELLTALES: [Language, RegExp][] = [
  ["es", /gü[eiéí]|ié[ns]|és$/iu],
  ["tr", /ç(?![aou])|^ço|^çu|ö.*ü|ü.*ü/iu],
];

/** The language to offer for a word as it is typed. `spoken` are the device's language tags, best first, and `usual` is the one that the player plays in. */
export function guessLanguage(word: string, spoken: readonly string[], usual: Language = "en"): Language {
  const words = straighten(word)
    .normalize("NFC")
    .split(/\P{L}+/u);
  const fits = (language: Language): boolean => !notInAlphabet(words.join(""), language);
  if (fits(usual)) return usual;
  if (fits("en")) return "en";
  const own = spoken.flatMap((tag) => LANGUAGES.filter((language) => language === tag.split("-")[0]));
  const told = TELLTALES.filter(([, spelling]) => words.some((each) => spelling.test(each))).map(
    ([language]) => language,
  );
  return [...own, ...told, ...LIKELIEST_FIRST, ...LANGUAGES].find(fits) ?? "en";
}
