import { computed, signal } from "@preact/signals";
import { today } from "../browser/clock.ts";
import { embed, menu, sharing, shell } from "../text/messages.ts";
import { explain } from "../text/reasons.ts";
import { findContent } from "./content.ts";
import { closeSheets } from "./stand-ins/navigation.ts";
import { EmbedVisit } from "./visit.ts";

interface Refusal {
  title: string;
  line: string;
}

/** What the frame's address has led to. */
export const shown = signal<EmbedVisit | Refusal | undefined>(undefined);
export const visit = computed(() => (shown.value instanceof EmbedVisit ? shown.value : undefined));

/** Whether the embed follows today's daily and still shows an earlier day's. */
export const isOutdated = computed(() => {
  const content = visit.value?.content;
  return !!content?.followsToday && content.origin.date !== today.value;
});

async function open(): Promise<EmbedVisit | Refusal> {
  const found = await findContent(location.pathname + location.hash, today.peek());
  if (!found) return { title: embed.nothingHere, line: embed.nothingHereLine };
  if (found.ok) return EmbedVisit.open(found.content);
  return { title: location.hash ? sharing.damaged : menu.noSuchDaily, line: explain(found.reason) };
}

let turn = 0;

export async function showAddress(): Promise<void> {
  const ownTurn = ++turn;
  const opened = await open().catch(() => ({ title: shell.notDownloaded, line: shell.partMissing }));
  const isLatest = ownTurn === turn;
  const unwanted = isLatest ? shown.peek() : opened;
  if (unwanted instanceof EmbedVisit) unwanted.close();
  if (!isLatest) return;
  closeSheets();
  shown.value = opened;
}

/** A host may give the frame another fragment, and a page may stay open past midnight. */
export function followAddress(): void {
  addEventListener("hashchange", showAddress);
  today.subscribe(() => {
    const present = visit.peek();
    if (!present || (isOutdated.peek() && !present.isUnderWay)) void showAddress();
  });
}
