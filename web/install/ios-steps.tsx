import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { makeExport } from "../history/export-file.ts";
import { useRecords } from "../history/use-records.ts";
import { downloadExport } from "../sheets/data.tsx";
import type { GameRecord } from "../storage/record.ts";
import { Icon } from "../ui/icon.tsx";
import { count } from "../ui/wording.ts";

/** iOS has no install prompt, and gives the installed app an empty storage of its own. */
export function IosSteps(): VNode | null {
  const records = useRecords();
  if (!records) return null;
  const hasGames = records.length > 0;
  return (
    <>
      <ol class="steps">
        {hasGames && <CopyStep records={records} />}
        <li>
          In the browser's menu, tap <Icon name="share" /> <b>Share</b>, then <b>Add to Home Screen</b>.
        </li>
        <li>
          Open Pocketword from the Home Screen
          {hasGames && (
            <>
              , and tap <b>Paste games</b>
            </>
          )}
          .
        </li>
      </ol>
      {hasGames && (
        <p class="fine">
          Or{" "}
          <button type="button" class="in-line" onClick={downloadExport}>
            export a file
          </button>
          , and import it there from the menu.
        </p>
      )}
    </>
  );
}

function CopyStep({ records }: { records: GameRecord[] }): VNode {
  const [outcome, setOutcome] = useState<"copied" | "failed">();
  const copy = async (): Promise<void> => {
    try {
      // Safari allows this only straight from a tap, so the games were read beforehand.
      await navigator.clipboard.writeText(makeExport(records, new Date()));
      setOutcome("copied");
    } catch {
      setOutcome("failed");
    }
  };
  return (
    <li>
      Take your games and streak along: the installed app starts empty.
      <button type="button" class="button primary" onClick={copy}>
        {outcome === "copied" && <Icon name="check" />}
        <span aria-live="polite">
          {outcome === "copied" ? "Copied" : "Copy"} {count(records.length, "game")}
        </span>
      </button>
      <p role="status" class="error">
        {outcome === "failed" && "This browser refused to copy. Export a file instead."}
      </p>
    </li>
  );
}
