import { fail } from "../../../shared/api/failure.ts";
import { localDate } from "../../../shared/dates.ts";
import type { Kept } from "../../../shared/saved/kept.ts";
import { randomId } from "../../session/new-game.ts";
import { database } from "../../storage/device.ts";
import { type ExportRead, ExportWriter } from "../../storage/export-file.ts";
import { pagesOfGames } from "../../storage/find-games.ts";
import { importRecords } from "../../storage/import.ts";
import type { ImportProgress } from "../../storage/import.worker.ts";
import { LISTS, PUZZLES } from "../../storage/made.ts";
import type { GameRecord } from "../../storage/records.ts";
import { backup as text } from "../../text/messages.ts";
import { explain } from "../../text/reasons.ts";

export interface Contents {
  games: number;
  lists: number;
  puzzles: number;
}

/** Throws `Unreadable` rather than make an incomplete export. */
export async function prepareExport(
  onProgress: (games: number) => void,
): Promise<Contents & { files: File[] }> {
  const now = new Date();
  const lists = (await database.read(LISTS.read)).reverse();
  const puzzles = (await database.read(PUZZLES.read)).reverse();
  const writer = new ExportWriter(now, { lists, puzzles });
  for await (const page of pagesOfGames(database)) {
    writer.add(page);
    onProgress(writer.games);
  }
  const files = (writer.games + lists.length + puzzles.length > 0 ? writer.files() : []).map(
    (content, index) => {
      const name = `pocketword-${localDate(now)}${index > 0 ? `-${index + 1}` : ""}.json`;
      return new File([content], name, { type: "application/json" });
    },
  );
  return { files, games: writer.games, lists: lists.length, puzzles: puzzles.length };
}

function readInWorker(
  file: Blob,
  onBatch: (batch: GameRecord[], total: number) => void,
): Promise<ExportRead> {
  const worker = new Worker(new URL("../../storage/import.worker.ts", import.meta.url), { type: "module" });
  return new Promise<ExportRead>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<ImportProgress>) =>
      "batch" in data ? onBatch(data.batch, data.total) : resolve(data.outcome);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(fail("invalid-request", { code: "reader-missing" }));
    };
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

/** Returns how many games were new or longer and how many lists and puzzles were new, or an error message. */
export async function importFile(
  file: Blob,
  onProgress: (line: string) => void,
): Promise<{ added: Contents } | { problem: string }> {
  onProgress(text.steps.reading());
  const batches: GameRecord[][] = [];
  let games = 0;
  const read = await readInWorker(file, (batch, total) => {
    batches.push(batch);
    games += batch.length;
    onProgress(text.steps.checking(games, total));
  });
  if (!read.ok) return { problem: text.unchanged(explain(read.reason)) };
  const merged = await importRecords(database, batches, (step, done) =>
    onProgress(text.steps[step](done, games)),
  );
  if (!merged.ok) {
    const cause = explain(merged.reason);
    return { problem: merged.reason.code === "import-cut-short" ? cause : text.unchanged(cause) };
  }
  // Their times are a millisecond apart, so that they keep the file's order.
  const now = Date.now();
  const headOf = (age: number): Kept => ({ id: randomId(), made: new Date(now - age).toISOString() });
  const offeredLists = read.lists.map((list, index, all) => ({ ...headOf(all.length - index), list }));
  const offeredPuzzles = read.puzzles.map((puzzle, index, all) => ({
    ...headOf(all.length - index),
    puzzle,
  }));
  const kept = await database
    .write(async (transaction) => ({
      lists: await LISTS.add(transaction, offeredLists),
      puzzles: await PUZZLES.add(transaction, offeredPuzzles),
    }))
    .catch(() => undefined);
  if (!database.isDurable.peek()) return { problem: text.unsaved };
  if (!kept) return { problem: text.listsUnsaved };
  const { lists, puzzles } = kept;
  const added = { games: merged.added, lists: lists.added, puzzles: puzzles.added };
  if (lists.leftOut > 0) return { problem: text.listsLeftOut(added, lists.leftOut) };
  return puzzles.leftOut > 0 ? { problem: text.puzzlesLeftOut(puzzles.leftOut) } : { added };
}
