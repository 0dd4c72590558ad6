// An `.xlsx` workbook becomes the text that copying its cells would give.
import { strFromU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import readWorkbook from "read-excel-file/universal";

/** The library fills in every cell up to the furthest. This allows columns A to Z of a sheet's million rows. */
const MAX_CELLS = 30_000_000;

function cellsWithin(part: Uint8Array): number {
  let [width, height] = [0, 0];
  for (const [, letters = "", row] of strFromU8(part).matchAll(/\sr\s*=\s*["']([A-Z]*)(\d+)/g))
    [width, height] = [Math.max(width, 26 ** letters.length), Math.max(height, Number(row))];
  return width * height;
}

/**
 * Returns undefined for a workbook that is too large, and throws for a damaged one. If there are several sheets, each
 * gets a heading.
 */
export async function workbookText(bytes: Uint8Array, maxBytes: number): Promise<string | undefined> {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, size, originalSize }) => {
      if (!/\.(?:xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      return unpacked <= maxBytes;
    },
  });
  const cells = Object.values(parts).reduce((sum, part) => sum + cellsWithin(part), 0);
  if (unpacked > maxBytes || cells > MAX_CELLS) return undefined;
  // The library unpacks with no limit, so it is given only the parts that were measured.
  const sheets = await readWorkbook(new Blob([new Uint8Array(zipSync(parts, { level: 0 }))]));
  const filled = sheets.filter(({ data }) => data.length > 0);
  // A shared string is stored once, however many cells show it.
  const rows = filled.flatMap(({ data }) => data);
  if (rows.reduce((sum, row) => sum + row.length + row.join("").length, 0) > maxBytes) return undefined;
  // A tab after every row shows that a single column's commas divide nothing.
  const newline = "\t\n";
  return filled
    .map(({ sheet, data }) => (filled.length > 1 ? [[`# ${sheet}`], ...data] : data))
    .map((data) => Papa.unparse(data, { delimiter: "\t", newline }) + newline)
    .join("");
}
