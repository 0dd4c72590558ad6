// A code is a short name for a player, a group or a race, for where a link cannot go.
import { pick, type Random } from "../random.ts";

/** None can be taken for another: there is no 0 or O, 1, I or L, 2, 5, 6, 8 or V. */
const CHARACTERS = "ABCDEFGHJKMNPQRSTUWXYZ3479";
const FORM = new RegExp(`^[${CHARACTERS}]{8}$`);
const MAX_TYPED_LENGTH = 40;

export const CODE_KINDS = ["player", "group", "race"] as const;

/** What a code names. */
export interface CodeTarget {
  kind: (typeof CODE_KINDS)[number];
  id: string;
}

/** What a look at a code tells. A player's id comes only by using its code. */
export interface CodeKind extends Pick<CodeTarget, "kind"> {
  id?: string;
}

export function makeCode(random: Random): string {
  return withDash(Array.from({ length: 8 }, () => pick([...CHARACTERS], random)).join(""));
}

/** The code as it is shown, from any case, with any dashes and spaces. */
export function parseCode(typed: string): string | undefined {
  if (typed.length > MAX_TYPED_LENGTH) return undefined;
  const characters = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
  return FORM.test(characters) ? withDash(characters) : undefined;
}

function withDash(characters: string): string {
  return `${characters.slice(0, 4)}-${characters.slice(4)}`;
}
