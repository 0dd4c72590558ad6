import { parseExport } from "../../web/storage/export-file.ts";
import { importRecords } from "../../web/storage/import.ts";

export async function readExport(content) {
  const batches = [];
  const read = await parseExport(new Blob([content]), (batch) => batches.push(batch));
  return read.ok ? { ...read, batches } : read;
}

/** An import as the app makes it, without the worker in between. */
export async function importFile(database, content, onProgress?) {
  const read = await readExport(content);
  return read.ok ? importRecords(database, read.batches, onProgress) : read;
}
