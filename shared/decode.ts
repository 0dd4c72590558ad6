// The detector is large, so callers load this module only once they have a file. That can fail offline.
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-lite.js";
import { detect } from "jschardet";

/** The encodings in which our users' programs save text, under jschardet's names. */
const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"];
const CODE_PAGES = ["windows-1251", "windows-1252", "windows-1254", "iso-8859-9", "macroman"];
/**
 * The Encoding Standard's names, where they differ. jschardet sees only a file's start, so what it calls ASCII is
 * read as UTF-8.
 */
const LABELS: Record<string, string> = {
  ascii: "utf-8",
  "utf-16-be": "utf-16be",
  "utf-16-le": "utf-16",
  macroman: "mac",
};

/** Bytes as text, in the encoding that jschardet names. */
export function decode(bytes: Uint8Array): string {
  const name = detect(bytes, { detectEncodings: [...UNICODE, ...CODE_PAGES] }).encoding?.toLowerCase() ?? "";
  return legacyHookDecode(bytes, normalizeEncoding(LABELS[name] ?? name) ?? "utf-8");
}
