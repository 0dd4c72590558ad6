import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { Unreadable } from "../../storage/transaction.ts";
import { backup as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { saveFiles } from "../../widgets/save-files.ts";
import { type Contents, importFile, prepareExport } from "./files.ts";

interface Report {
  line?: string;
  state?: "busy" | "failed";
}

export function ExportAndImport(): VNode {
  const [report, setReport] = useState<Report>({});
  const isBusy = report.state === "busy";
  const [unsaved, setUnsaved] = useState<Contents & { files: File[]; since: Report }>();
  // A prepared export is stale once anything else has been reported, such as an import.
  const ready = unsaved?.since === report ? unsaved : undefined;

  const onExport = async (): Promise<void> => {
    if (isBusy) return;
    const onProgress = (games: number): void => setReport({ line: text.exporting(games), state: "busy" });
    try {
      onProgress(0);
      const { files, ...contents } = ready ?? (await prepareExport(onProgress));
      if (files.length === 0) return setReport({ line: text.nothingToExport });
      if (await saveFiles(files)) return setReport({ line: text.exported(contents, files.length) });
      const since = { line: text.ready };
      setUnsaved({ files, ...contents, since });
      setReport(since);
    } catch (error) {
      setReport({ line: text.notExported, state: "failed" });
      if (!(error instanceof Unreadable)) throw error;
    }
  };

  const onFile = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const outcome = await importFile(file, (line) => setReport({ line, state: "busy" }));
    // Clearing the input lets the same file be chosen again.
    input.value = "";
    setReport(
      "added" in outcome
        ? { line: text.imported(outcome.added) }
        : { line: outcome.problem, state: "failed" },
    );
  };

  return (
    <>
      <h2>{text.title}</h2>
      <p>{text.about}</p>
      <div class="buttons">
        <button type="button" class="button" onClick={onExport}>
          <LiveText>{ready ? text.save : text.export}</LiveText>
        </button>
        <label class="button file">
          {text.import}
          <input type="file" onClick={(event) => isBusy && event.preventDefault()} onChange={onFile} />
        </label>
      </div>
      <p role="status" aria-busy={isBusy} class={report.state === "failed" ? "report error" : "report"}>
        <LiveText>{report.line}</LiveText>
      </p>
    </>
  );
}
