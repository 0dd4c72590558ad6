import { detect } from "chardet";

export interface Decoded {
  text: string;
  /** Whether it was read in a legacy code page, which nothing in a file can confirm. */
  guessed: boolean;
}

/** Far more than any list. Detection takes time by the byte. */
const MAX_REPEATED_BYTES = 400_000;

/** chardet is sure of UTF-8 only from the fourth accent, and takes good prose with fewer for Latin-1. */
function fourTimes(bytes: Uint8Array): Uint8Array {
  const length = Math.max(bytes.length, Math.min(4 * bytes.length, MAX_REPEATED_BYTES));
  return new Uint8Array(length).map((_, index) => bytes[index % bytes.length] ?? 0);
}

/** Bytes as text, in the encoding that chardet names. Throws when the platform has no decoder for that one. */
export function decode(bytes: Uint8Array): Decoded {
  const decoder = new TextDecoder(detect(fourTimes(bytes)) ?? undefined);
  // As a stream, since some versions of Node otherwise read Windows-1252 as Latin-1.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return { text, guessed: !decoder.encoding.startsWith("utf-") };
}
