import { LANGUAGES } from "../../../shared/words/alphabets.ts";

/** A pattern for any month's name, whole and shortened, in each of our languages. */
export const MONTH = LANGUAGES.flatMap((language) => {
  const format = new Intl.DateTimeFormat(language, { month: "long", timeZone: "UTC" });
  const names = Array.from({ length: 12 }, (_, month) => format.format(Date.UTC(2000, month)));
  return names.flatMap((name) => [name, name.slice(0, 4), name.slice(0, 3)]);
})
  .concat("mrz")
  .join("|");
