import type { Result } from "../../shared/api/failure.ts";
import { parseList, type WordList } from "../../shared/lists/list.ts";
import { pack, unpack } from "./packing.ts";

/** The whole list is in its link, so that opens offline. */
export function listPath(list: WordList): string {
  return `/list#${pack(list)}`;
}

export function parseListLink(fragment: string): Result<{ list: WordList }> {
  const read = unpack(fragment);
  return read.ok ? parseList(read.value) : read;
}
