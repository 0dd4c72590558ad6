import { fnv128 } from "../../shared/hash.ts";

/** A link's fragment with exactly that data, and a right checksum. */
export function fragmentWith(format, data) {
  const payload = Buffer.from(data).toString("base64url");
  return `${format}.${payload}.${fnv128(payload).slice(-6)}`;
}
