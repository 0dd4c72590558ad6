import "./meaning.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Puzzle } from "../../shared/engine/model.ts";
import { fetchMeanings, meanings } from "../session/meanings.ts";

/** What the word of a finished game means. A riddle's answer is a pun, which no dictionary explains. */
export function Meaning({ puzzle }: { puzzle: Puzzle | undefined }): VNode | null {
  const word = puzzle && "word" in puzzle && puzzle.word;
  useEffect(() => {
    // The result stands without it. A riddle's board shows the meaning of each of its words.
    if (puzzle) fetchMeanings(puzzle.language).catch(() => {});
  }, [puzzle?.language]);
  const meaning = word && meanings.value[puzzle.language]?.(word);
  return meaning ? (
    <p class="meaning" lang={puzzle?.language}>
      {meaning}
    </p>
  ) : null;
}
