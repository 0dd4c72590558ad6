import { dateName as plainDateName } from "../format.ts";

/** French writes "1er mars", which `Intl` does not. */
export function dateName(date: string, parts?: Intl.DateTimeFormatOptions): string {
  return plainDateName(date, parts).replace(/\b1\b/, "1er");
}
