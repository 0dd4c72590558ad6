import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { durable, library, notice } from "../app/device.ts";
import { closeSheets, go, openSheet } from "../app/navigation.ts";
import { importRecords, parseExport } from "../history/export-file.ts";
import { table } from "../play/table.ts";
import { Data } from "../sheets/data.tsx";
import { count } from "../ui/wording.ts";
import { isInstalled, isIos } from "./platform.ts";
import { showQuietLine } from "./quiet-line.ts";

/** Why the last paste brought nothing in. */
const problem = signal<string | undefined>(undefined);

/** Gives the cause if it fails. */
async function importClipboard(): Promise<string | undefined> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return "Pasting was not allowed";
  }
  if (!text.includes('"pocketword"')) return "The clipboard holds no Pocketword games";
  const parsed = await parseExport(new Blob([text]));
  const merged = parsed.ok ? await importRecords(library, parsed.records) : parsed;
  if (!merged.ok) return merged.detail;
  closeSheets(() => {
    const record = table.peek()?.record;
    // The untouched daily on screen may be one that was played in Safari.
    if (record?.date && record.moves.length === 0)
      go(`/${record.puzzle.game}/${record.date}`, { replace: true });
    const report =
      merged.added > 0 ? `Brought in ${count(merged.added, "game")}.` : "Those games are here already.";
    // With no notice, the header says that nothing is being saved.
    notice.value = durable.peek() ? report : undefined;
  });
  return undefined;
}

async function paste(): Promise<void> {
  problem.value = await importClipboard();
}

/** In the installed iOS app, at each launch until it has a game. */
export async function offerToBringIn(): Promise<void> {
  if (!isIos || !isInstalled || (await library.find()).some(({ moves }) => moves.length > 0)) return;
  const onClick = async (): Promise<void> => {
    await paste();
    if (problem.peek()) openSheet("bring-in");
  };
  showQuietLine(
    <span>
      Played in Safari?{" "}
      <button type="button" class="in-line" onClick={onClick}>
        Paste games
      </button>
    </span>,
  );
}

export function BringIn(): VNode {
  useEffect(
    () => () => {
      problem.value = undefined;
    },
    [],
  );
  return (
    <>
      <p>
        Open Pocketword in Safari, choose <b>Install</b> in its menu, and copy your games. Then come back
        here.
      </p>
      <button type="button" class="button primary" onClick={paste}>
        Paste games
      </button>
      <p role="alert" class="report error">
        {problem.value && `${problem.value}. Nothing was changed.`}
      </p>
      <h3>Or use a file</h3>
      <Data />
    </>
  );
}
