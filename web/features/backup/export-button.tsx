import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Unreadable } from "../../storage/transaction.ts";
import { backup as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { type Contents, prepareExport, saveFiles } from "../../widgets/backup.ts";

export interface Report {
  line?: string;
  state?: "busy" | "failed";
}

interface ExportButtonProps {
  report: Report;
  onReport(report: Report): void;
}

export function ExportButton({ report, onReport }: ExportButtonProps): VNode {
  const [unsaved, setUnsaved] = useState<Contents & { files: File[]; since: Report }>();
  // It is out of date once anything else has been reported, such as an import.
  const ready = unsaved?.since === report ? unsaved : undefined;

  const onClick = async (): Promise<void> => {
    if (report.state === "busy") return;
    const onProgress = (games: number): void => onReport({ line: text.exporting(games), state: "busy" });
    try {
      onProgress(0);
      const { files, games, lists } = ready ?? (await prepareExport(onProgress));
      if (files.length === 0) return onReport({ line: text.nothingToExport });
      if (await saveFiles(files)) return onReport({ line: text.exported({ games, lists }, files.length) });
      const since = { line: text.ready };
      setUnsaved({ files, games, lists, since });
      onReport(since);
    } catch (error) {
      onReport({ line: text.notExported, state: "failed" });
      if (!(error instanceof Unreadable)) throw error;
    }
  };

  return (
    <button type="button" class="button primary" onClick={onClick}>
      <LiveText>{ready ? text.save : text.export}</LiveText>
    </button>
  );
}
