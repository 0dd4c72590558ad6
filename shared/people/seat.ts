// A seat is someone's place in a race or a group: a number, a name that all can read, and a token.

import { fail, type Result } from "../api/failure.ts";
import { excerpt, UNPRINTABLE } from "../api/quote.ts";
import { clipped } from "../words/alphabets.ts";

export const MAX_NAME_LENGTH = 24;

export const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A name as it is kept and shown. */
export function parseName(input: string): Result<{ name: string }> {
  const name = clipped(input.trim()).normalize("NFC");
  const unsafe = name.match(UNPRINTABLE);
  if (unsafe) return fail("invalid-request", { code: "name-character", character: excerpt(unsafe[0]) });
  if (!VISIBLE.test(name)) return fail("invalid-request", { code: "name-invisible" });
  if ([...name].length > MAX_NAME_LENGTH) {
    return fail("invalid-request", { code: "name-too-long", max: MAX_NAME_LENGTH });
  }
  return { ok: true, name };
}

/** Returns a key that is equal for two names that read the same, apart from case, spaces and invisible characters. */
export function looksOf(name: string): string {
  return (
    name
      .normalize("NFKC")
      // Changing case twice makes ı equal to i, ß to ss and ς to σ.
      .toLowerCase()
      .toUpperCase()
      .replaceAll("I\u0307", "I")
      .replace(/[\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu, "")
      // The name is normalised again, since a removed character may have stood between a letter and its accent.
      .normalize()
  );
}

export function firstNameOf(name: string): string {
  return name.replace(/\s.*/, "");
}

/** Whether someone else's name reads the same. */
export function hasTwin<Named extends { seat: number; name: string }>(one: Named, all: Named[]): boolean {
  const looks = looksOf(one.name);
  return all.some((other) => other.seat !== one.seat && looksOf(other.name) === looks);
}
