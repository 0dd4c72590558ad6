import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { backup as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { importFile } from "../../widgets/backup.ts";
import { WipeWarning } from "../../widgets/wipe-warning.tsx";
import { ExportButton, type Report } from "./export-button.tsx";

export function Data(): VNode {
  const [report, setReport] = useState<Report>({});
  const isBusy = report.state === "busy";

  const onFile = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    const outcome = await importFile(file, (line) => setReport({ line, state: "busy" }));
    // So that choosing the same file again counts as a change.
    input.value = "";
    setReport(
      "added" in outcome
        ? { line: text.imported(outcome.added) }
        : { line: outcome.problem, state: "failed" },
    );
  };

  return (
    <>
      <p>{text.about}</p>
      <WipeWarning />
      <div class="buttons">
        <ExportButton report={report} onReport={setReport} />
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
