// A code is a short name for a player, a group, a race or a right in a class, for where a link cannot go.
import { pick, type Random } from "../random.ts";

/** These characters cannot be mistaken for each other: there is no 0 or O, 1, I or L, 2, 5, 6, 8 or V. */
const CHARACTERS = "ABCDEFGHJKMNPQRSTUWXYZ3479";
const FORM = new RegExp(`^[${CHARACTERS}]+$`);
const MAX_TYPED_LENGTH = 60;

/** A pupil's code and a teacher's key are longer than the others, since they give a right that lasts a year. */
export const CODE_LENGTHS = { player: 8, group: 8, race: 8, seat: 12, teacher: 20 };

/** What a code names. A `seat` and a `teacher` have their class's id. */
export interface CodeTarget {
  kind: keyof typeof CODE_LENGTHS;
  id: string;
  /** Only a `seat` and a `teacher` have this: the pupil's or the owner's present token. */
  token?: string;
}

/** What reading a code tells without using it up. A player's id is given only by using its code. */
export interface CodeKind extends Omit<CodeTarget, "id"> {
  id?: string;
}

export function makeCode(random: Random, kind: CodeTarget["kind"] = "group"): string {
  return withDashes(Array.from({ length: CODE_LENGTHS[kind] }, () => pick([...CHARACTERS], random)).join(""));
}

/**
 * Normalises a typed code, which may be in any case and have any dashes and spaces. Returns undefined if it is not a
 * code.
 */
export function parseCode(typed: string): string | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined;
  const characters = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
  const isCode = FORM.test(characters) && Object.values(CODE_LENGTHS).includes(characters.length);
  return isCode ? withDashes(characters) : undefined;
}

function withDashes(characters: string): string {
  return characters.replace(/.{4}(?=.)/g, "$&-");
}
