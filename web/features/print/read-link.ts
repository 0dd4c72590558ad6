import { fail, type Result } from "../../../shared/api/failure.ts";
import { isObject } from "../../../shared/engine/shape.ts";
import type { RiddlePuzzle } from "../../../shared/games/riddle/rules.ts";
import { parseList } from "../../../shared/lists/list.ts";
import { parseWholePuzzle } from "../../../shared/saved/parse.ts";
import { unpack } from "../../navigation/packing.ts";
import type { Printable } from "../../navigation/print-link.ts";

/** The largest list packs into less. */
const MAX_FRAGMENT = 300_000;

export function readPrintLink(fragment: string): Result<{ printable: Printable }> {
  if (fragment.length > MAX_FRAGMENT) return fail("invalid-request", { code: "link-damaged" });
  const read = unpack(fragment);
  if (!read.ok) return read;
  if (isObject(read.value) && read.value.game === "riddle") {
    const riddle = parseWholePuzzle(read.value);
    return riddle.ok ? { ok: true, printable: riddle.puzzle as RiddlePuzzle } : riddle;
  }
  const parsed = parseList(read.value);
  return parsed.ok ? { ok: true, printable: parsed.list } : parsed;
}
