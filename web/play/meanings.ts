import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { MeaningOf } from "../../shared/engine.ts";

const loaded = signal<MeaningOf | undefined>(undefined);

export async function loadMeanings(): Promise<void> {
  loaded.value = (await import("../../shared/meanings.ts")).meaningOf;
}

/** The dictionary, which is large, so it loads only once a game needs it. */
export function useMeanings(needed: boolean): MeaningOf | undefined {
  useEffect(() => {
    if (needed) loadMeanings().catch(() => {});
  }, [needed]);
  return loaded.value;
}
