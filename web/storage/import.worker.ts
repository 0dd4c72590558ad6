import { fail } from "../../shared/api/failure.ts";
import { type ExportRead, parseExport } from "./export-file.ts";
import type { GameRecord } from "./records.ts";

export type ImportProgress = { batch: GameRecord[]; total: number } | { outcome: ExportRead };

// Parsing and replaying a long history takes seconds, which the page could not spare.
addEventListener("message", async ({ data: file }: MessageEvent<Blob>) => {
  const outcome = await parseExport(file, (batch, total) =>
    postMessage({ batch, total } satisfies ImportProgress),
  ).catch(() => fail("invalid-request", { code: "file-unreadable" }));
  postMessage({ outcome } satisfies ImportProgress);
});
