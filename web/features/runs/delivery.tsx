import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { openListsNote } from "../../storage/class-notes.ts";
import { writeIfPossible } from "../../storage/device.ts";
import { queuedWords } from "../../storage/group-outbox.ts";
import { enqueueCheck } from "../../storage/memberships.ts";
import type { Run } from "../../storage/records.ts";
import { homeworkOf, PRACTICE } from "../../storage/runs.ts";
import type { Transaction } from "../../storage/transaction.ts";
import { latestOutage } from "../../sync/outage.ts";
import { pupils as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { useLive } from "../../widgets/use-live.tsx";

const REQUESTS = ["getGroup", "joinGroup", "postResults"] as const;

/** Returns undefined for a round of practice, which sends no results. */
async function readDelivery(
  transaction: Transaction,
  run: Run,
): Promise<keyof typeof text.delivery | undefined> {
  const { key, listId } = homeworkOf(run);
  if (listId === PRACTICE) return undefined;
  const membership = await transaction.get("memberships", key);
  if (!membership) return "shutOut";
  const { id = "", state, isFull, isNameTaken, isLost } = membership;
  if (state === "ended") return "ended";
  if (state === "joining") return isFull ? "full" : isNameTaken ? "asked" : "waiting";
  if (isLost || (await queuedWords(transaction, membership)).length > 0) return "waiting";
  const lists = await openListsNote(id).read(transaction);
  return lists.some((list) => list.id === listId) ? "sent" : "gone";
}

async function askClass(transaction: Transaction, run: Run): Promise<void> {
  const membership = await transaction.get("memberships", homeworkOf(run).key);
  if (membership) enqueueCheck(transaction, membership);
}

/** Tells a pupil whether the teacher has their results. */
export function Delivery({ run }: { run: Run }): VNode {
  const { value: state } = useLive((transaction) => readDelivery(transaction, run), [run.seed]);
  // A repeat of the list sends no results. Where sockets are blocked, only this check finds that the pupil was removed.
  useEffect(() => void writeIfPossible((transaction) => askClass(transaction, run)), [run.seed]);
  const isHeldUp = state === "waiting" && latestOutage(...REQUESTS);
  const line = state && text.delivery[state];
  return (
    <p class="fine" role="status">
      <LiveText>{line && isHeldUp ? withOutage(line, ...REQUESTS) : line}</LiveText>
    </p>
  );
}
