import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { localDate } from "../../shared/dates.ts";
import { durable, library } from "../app/device.ts";
import { importRecords, makeExport, parseExport } from "../history/export-file.ts";
import { count } from "../ui/wording.ts";

export async function downloadExport(): Promise<void> {
  const now = new Date();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    new Blob([makeExport(await library.find(), now)], { type: "application/json" }),
  );
  link.download = `pocketword-${localDate(now)}.json`;
  link.click();
  // Safari reads the file only once its "Download?" question is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 300_000);
}

export function Data(): VNode {
  const [report, setReport] = useState({ text: "", failed: false });

  const onFile = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setReport({ text: "Importing…", failed: false });
    const parsed = await parseExport(file).catch(
      () => ({ ok: false, detail: "The file could not be read" }) as const,
    );
    // So that choosing the same file again counts as a change.
    input.value = "";
    const merged = parsed.ok ? await importRecords(library, parsed.records) : parsed;
    if (!merged.ok) return setReport({ text: `${merged.detail}. Nothing was changed.`, failed: true });
    if (!durable.peek())
      return setReport({
        text: "Storage is full or blocked, so these games last only until this tab closes.",
        failed: true,
      });
    const text =
      merged.added > 0
        ? `Imported ${count(merged.added, "game")}.`
        : "This device already has every game in that file.";
    setReport({ text, failed: false });
  };

  return (
    <>
      <p>
        Your games live on this device. An export is your backup, and moves them to another phone. Importing
        adds to what is here.
      </p>
      <div class="buttons">
        <button type="button" class="button primary" onClick={downloadExport}>
          Export
        </button>
        <label class="button file">
          Import
          <input type="file" onChange={onFile} />
        </label>
      </div>
      <p role="status" class={report.failed ? "report error" : "report"}>
        {report.text}
      </p>
    </>
  );
}
