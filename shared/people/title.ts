import { fail, type Result } from "../api/failure.ts";
import { excerpt, UNPRINTABLE } from "../api/quote.ts";
import { clipped } from "../words/alphabets.ts";
import { VISIBLE } from "./seat.ts";

export const MAX_TITLE_LENGTH = 60;

/** Checks and normalises the title of a group or a list. */
export function parseTitle(input: string): Result<{ title: string }> {
  const title = clipped(input.trim()).normalize("NFC");
  const unsafe = title.match(UNPRINTABLE);
  if (unsafe)
    return fail("invalid-request", {
      code: "control-character",
      field: "title",
      character: excerpt(unsafe[0]),
    });
  if (!VISIBLE.test(title)) return fail("invalid-request", { code: "title-invisible" });
  if ([...title].length > MAX_TITLE_LENGTH)
    return fail("invalid-request", { code: "title-too-long", max: MAX_TITLE_LENGTH });
  return { ok: true, title };
}
