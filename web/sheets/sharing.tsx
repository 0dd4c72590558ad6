import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "../../shared/engine.ts";
import { rulesOf } from "../../shared/registry.ts";
import { library } from "../app/device.ts";
import { table } from "../play/table.ts";
import { challengePath, continuePath } from "../sharing/links.ts";
import { resultText } from "../sharing/result-text.ts";
import { SelectableText, ShareLink } from "../sharing/share.tsx";
import { capitals } from "../ui/wording.ts";
import { WordForm } from "./word-form.tsx";

export function Challenge(): VNode {
  const [puzzle, setPuzzle] = useState<Puzzle>();
  useEffect(() => {
    if (puzzle) document.querySelector<HTMLElement>("dialog .primary")?.focus();
  }, [puzzle]);
  if (!puzzle) return <WordForm secret={false} submit="Make the link" onPuzzle={setPuzzle} />;
  const rules = rulesOf(puzzle.game);
  return (
    <>
      <p>
        Whoever opens this link plays {rules.title} with{" "}
        <b lang={puzzle.language}>{capitals(rules.solution(puzzle), puzzle.language)}</b>.
      </p>
      <ShareLink path={challengePath(puzzle)} />
    </>
  );
}

export function Continue(): VNode | null {
  const record = table.value?.record;
  const id = record?.id;
  useEffect(() => {
    if (!id) return;
    // Even before a first move, this device now has to look for moves made on the other.
    void library.change(async (records) => {
      const stored = await records.get(id);
      if (stored?.sync === "unsent") records.put({ ...stored, sync: "pending" });
    });
  }, [id]);
  if (!record) return null;
  return (
    <>
      <p>
        Open this link on your other device. Moves made on either one show on both. Keep it private: whoever
        has it can play this game.
      </p>
      <ShareLink path={continuePath(record)} />
    </>
  );
}

/** Where a result goes when the browser can neither share nor copy. */
export function ResultToCopy(): VNode | null {
  if (!table.value) return null;
  const { game, record } = table.value;
  return (
    <SelectableText
      label="This browser cannot share or copy it. Select it and copy it by hand"
      text={resultText(game, record?.date, location.origin)}
    />
  );
}
