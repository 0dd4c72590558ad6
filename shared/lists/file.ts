import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { decode } from "../decode.ts";

export const MAX_FILE_BYTES = 1_000_000;
const TOO_LARGE: Reason = { code: "file-too-large", megabytes: MAX_FILE_BYTES / 1e6 };

/** How documents begin: zip, Office before 2007, PDF, RTF, and a page or XML. */
const DOCUMENT = /^(?:PK\cC\cD|ÐÏ\cQà|%PDF-|\{\\rtf|(?:ï»¿)?\s*<(?:\?xml|!doctype|html))/i;
/** The names that older Excel and OpenDocument give a workbook's parts. */
const WORKBOOK_PART = /W\0o\0r\0k\0b\0o\0o\0k|opendocument\.spreadsheet|office:spreadsheet/;
/** Inside, a file of Numbers looks like one of Pages. */
const WORKBOOK_NAME = /\.(?:xls[xmb]?|ods|numbers)$/i;

/** Throws when a library cannot be loaded. */
async function textOf(bytes: Uint8Array, name: string): Promise<string | Reason> {
  const raw = new TextDecoder("latin1").decode(bytes);
  if (!DOCUMENT.test(raw)) {
    const text = await decode(bytes);
    return text.includes("\0") ? { code: "file-not-text" } : text;
  }
  if (!raw.includes("xl/workbook.xml"))
    return { code: WORKBOOK_NAME.test(name) || WORKBOOK_PART.test(raw) ? "file-workbook" : "file-not-text" };
  const { workbookText } = await import("./workbook.ts");
  return workbookText(bytes, MAX_FILE_BYTES).then(
    (text) => text ?? TOO_LARGE,
    () => ({ code: "file-workbook" }),
  );
}

/** The text of a CSV, TSV, text or `.xlsx` file, for `readList`. It never throws. */
export async function readListFile(file: File): Promise<Result<{ text: string }>> {
  if (file.size > MAX_FILE_BYTES) return fail("invalid-request", TOO_LARGE);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer?.byteLength)
    return fail("invalid-request", { code: buffer ? "file-empty" : "file-unreadable" });
  const text = await textOf(new Uint8Array(buffer), file.name).catch(
    (): Reason => ({ code: "reader-missing" }),
  );
  return typeof text === "string" ? { ok: true, text } : fail("invalid-request", text);
}
