import { fail, type Result } from "../api/failure.ts";
import type { Reason } from "../api/reasons.ts";
import { type Decoded, decode } from "./decode.ts";
import { markWrongGuess } from "./garbled.ts";
import { LINE_END, type Reading, readList } from "./read.ts";

export const MAX_FILE_BYTES = 1_000_000;

/** How documents begin: zip, Office before 2007, PDF, RTF, and a page or XML. */
const DOCUMENT = /^(?:PK\cC\cD|ÐÏ\cQà|%PDF-|\{\\rtf|(?:ï»¿)?\s*<(?:\?xml|!doctype|html))/i;
/** The names that Excel and OpenDocument give a workbook's parts. */
const WORKBOOK_PART = /xl\/workbook|W\0o\0r\0k\0b\0o\0o\0k|opendocument\.spreadsheet|office:spreadsheet/;
/** Inside, a file of Numbers looks like one of Pages. */
const WORKBOOK_NAME = /\.(?:xls[xmb]?|ods|numbers)$/i;

function refuse(reason: Reason): Result<never> {
  return fail("invalid-request", reason);
}

function documentKind(bytes: Uint8Array, name: string): Reason | undefined {
  const raw = new TextDecoder("latin1").decode(bytes);
  if (!DOCUMENT.test(raw)) return undefined;
  return { code: WORKBOOK_NAME.test(name) || WORKBOOK_PART.test(raw) ? "file-workbook" : "file-not-text" };
}

function readBytes(bytes: Uint8Array): Result<Reading> {
  let decoded: Decoded;
  try {
    decoded = decode(bytes);
  } catch {
    return refuse({ code: "file-not-text" });
  }
  if (decoded.text.includes("\0")) return refuse({ code: "file-not-text" });
  const read = readList(decoded.text);
  return read.ok && decoded.guessed
    ? { ...read, rows: markWrongGuess(read.rows, decoded.text.split(LINE_END)) }
    : read;
}

/** Reads a CSV, TSV or text file. It never throws. */
export async function readListFile(file: Blob): Promise<Result<Reading>> {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: "file-too-large", megabytes: MAX_FILE_BYTES / 1e6 });
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return refuse({ code: "file-unreadable" });
  if (buffer.byteLength === 0) return refuse({ code: "file-empty" });
  const bytes = new Uint8Array(buffer);
  const document = documentKind(bytes, "name" in file ? String(file.name) : "");
  return document ? refuse(document) : readBytes(bytes);
}
