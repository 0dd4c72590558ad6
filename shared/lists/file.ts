import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";

export const MAX_FILE_BYTES = 1_000_000;
const TOO_LARGE: Reason = { code: "file-too-large", megabytes: MAX_FILE_BYTES / 1e6 };
const NOT_TEXT: Reason = { code: "file-not-text" };
const OTHER_WORKBOOK: Reason = { code: "file-workbook" };

/** Matches the first bytes of a zip, an Office file from before 2007, a PDF, an RTF, and HTML or XML. */
const DOCUMENT = /^(?:PK\cC\cD|ÐÏ\cQà|%PDF-|\{\\rtf|(?:ï»¿)?\s*<(?:\?xml|!doctype|html))/i;
/** Only its name tells a Numbers workbook from a Pages document. */
const WORKBOOK_NAME = /\.(?:xls[xmb]?|ods|numbers)$/i;

/** Throws when a library cannot be loaded. */
async function textOf(file: File): Promise<string | Reason> {
  if (file.size > MAX_FILE_BYTES) return TOO_LARGE;
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer?.byteLength) return { code: buffer ? "file-empty" : "file-unreadable" };
  const bytes = new Uint8Array(buffer);
  const raw = new TextDecoder("latin1").decode(bytes);
  if (!DOCUMENT.test(raw)) {
    const text = (await import("../decode.ts")).decode(bytes);
    return text.includes("\0") ? NOT_TEXT : text;
  }
  if (!raw.includes("xl/workbook.xml")) return WORKBOOK_NAME.test(file.name) ? OTHER_WORKBOOK : NOT_TEXT;
  const { workbookText } = await import("./workbook.ts");
  return (await workbookText(bytes, MAX_FILE_BYTES).catch(() => OTHER_WORKBOOK)) ?? TOO_LARGE;
}

/** The text of a CSV, TSV, text or `.xlsx` file, for `readList`. It never throws. */
export async function readListFile(file: File): Promise<Result<{ text: string }>> {
  const text = await textOf(file).catch((): Reason => ({ code: "reader-missing" }));
  return typeof text === "string" ? { ok: true, text } : fail("invalid-request", text);
}
