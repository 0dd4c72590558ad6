const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };

/** Writes an ordinal, such as "1st" or "22nd". */
export function nth(place: number): string {
  return `${place}${ENDINGS[ordinals.select(place)] ?? "th"}`;
}
