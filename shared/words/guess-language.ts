import { LANGUAGES, type Language, notInAlphabet } from "./alphabets.ts";

/** Turkish is last because it has letters of its own, and so is seldom the right guess without them. */
const LIKELIEST_FIRST: Language[] = ["de", "fr", "es", "tr"];

/** Spellings that tell languages apart where their alphabets do not. */
const TELLTALES: [Language, RegExp][] = [
  ["es", /gü[eiéí]|ié[ns]|és$/iu],
  ["tr", /ç(?![aou])|^ço|^çu|ö.*ü|ü.*ü/iu],
];

/** The language that one word of a list votes for. `spoken` are the device's language tags, best first. */
export function guessLanguage(letters: string, spoken: readonly string[]): Language {
  const fits = (language: Language): boolean => !notInAlphabet(letters, language);
  if (fits("en")) return "en";
  const own = spoken.flatMap((tag) => LANGUAGES.filter((language) => language === tag.split("-")[0]));
  const told = TELLTALES.filter(([, spelling]) => spelling.test(letters.normalize("NFC"))).map(
    ([language]) => language,
  );
  return [...own, ...told, ...LIKELIEST_FIRST, ...LANGUAGES].find(fits) ?? "en";
}
