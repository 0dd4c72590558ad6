import { fail, type Result } from "../../shared/api/failure.ts";
import { fnv128 } from "../../shared/hash.ts";

/** `1.`, the JSON in base64url, a dot and a checksum. It hides a word from a glance, and from nothing more. */
export function pack(value: object): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  const payload = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return `1.${payload}.${checksum(payload)}`;
}

function checksum(payload: string): string {
  return fnv128(payload).slice(-6);
}

export function unpack(fragment: string): Result<{ value: unknown }> {
  // Not anchored at the end: a chat may take the full stop or bracket after a link as part of it.
  const [, format, payload = "", check] = /^(\d+)\.(?:([\w-]+)\.([0-9a-f]{6}))?/.exec(fragment) ?? [];
  if (Number(format) > 1) return fail("invalid-request", { code: "link-newer" });
  const damaged = fail("invalid-request", { code: "link-damaged" });
  if (format !== "1" || check !== checksum(payload)) return damaged;
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return { ok: true, value: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return damaged;
  }
}
