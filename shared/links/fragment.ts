// The part of a link after `#`, which holds a whole puzzle or list.
import { deflateSync, Inflate } from "fflate";
import { fail, type Result } from "../api/failure.ts";
import type { Puzzle } from "../engine/model.ts";
import { fnv128 } from "../hash.ts";

/** The most characters in a fragment, and the most bytes of JSON that it may inflate to. The largest list needs less. */
const MAX_LINK_SIZE = 300_000;

/**
 * The link is inflated this many bytes at a time. Deflate shrinks data a thousandfold at best, so one step can pass
 * the limit by only about 256 KB.
 */
const BYTES_A_STEP = 256;

/**
 * Encodes a value as `2.`, its deflated JSON in base64url, a dot and a checksum. This hides a word from a glance, but
 * is not encryption.
 */
export function pack(value: object): string {
  const bytes = deflateSync(new TextEncoder().encode(JSON.stringify(value)), { level: 9 });
  const payload = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `2.${payload}.${checksum(payload)}`;
}

function checksum(payload: string): string {
  return fnv128(payload).slice(-6);
}

/** Throws if the bytes are damaged, or as soon as they have given too much. */
function inflatedText(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflater = new Inflate((chunk, isLast) => {
    size += chunk.length;
    if (size > MAX_LINK_SIZE) throw new RangeError("The link holds too much");
    text += decoder.decode(chunk, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += BYTES_A_STEP)
    inflater.push(bytes.subarray(at, at + BYTES_A_STEP), at + BYTES_A_STEP >= bytes.length);
  return text;
}

/** Decodes what `pack` made. It also reads format 1, which is the same without deflating. */
export function unpack(fragment: string): Result<{ value: unknown }> {
  const damaged = fail("invalid-request", { code: "link-damaged" });
  if (fragment.length > MAX_LINK_SIZE) return damaged;
  // The pattern is not anchored at the end, because a chat may take the full stop or bracket after a link as part of
  // it.
  const [, format, payload = "", check] = /^(\d+)\.(?:([\w-]+)\.([0-9a-f]{6}))?/.exec(fragment) ?? [];
  if (Number(format) > 2) return fail("invalid-request", { code: "link-newer" });
  if ((format !== "1" && format !== "2") || check !== checksum(payload)) return damaged;
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const json = format === "1" ? new TextDecoder().decode(bytes) : inflatedText(bytes);
    return { ok: true, value: JSON.parse(json) };
  } catch {
    return damaged;
  }
}

export function challengePath(puzzle: Puzzle): string {
  return `/challenge#${pack(puzzle)}`;
}
