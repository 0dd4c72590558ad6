/** The encodings that our users' programs save, under jschardet's names, each with the platform's name for it. */
const LABELS: Record<string, string> = {
  // The verdict is on a file's start, and the rest may have accents.
  ascii: "utf-8",
  "utf-8": "utf-8",
  "utf-8-sig": "utf-8",
  "utf-16": "utf-16le",
  "utf-16-le": "utf-16le",
  "utf-16-be": "utf-16be",
  "windows-1251": "windows-1251",
  "windows-1252": "windows-1252",
  "windows-1254": "windows-1254",
  "iso-8859-9": "windows-1254",
  macroman: "macintosh",
};

/** Bytes as text, in the encoding that jschardet names. It is large, so it loads here, which can fail offline. */
export async function decode(bytes: Uint8Array): Promise<string> {
  const { detect } = await import("jschardet");
  const name = detect(bytes, { detectEncodings: Object.keys(LABELS) }).encoding?.toLowerCase() ?? "";
  // jschardet has one name for both byte order marks.
  const label = name === "utf-16" && bytes[0] === 0xfe ? "utf-16be" : LABELS[name];
  const decoder = new TextDecoder(label);
  // As a stream, since some versions of Node otherwise read Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}
