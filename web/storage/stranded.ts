// Results that a pupil's device had not sent when it was shut out. They wait for the device to have that seat again.
import { enqueue, itemsFor } from "./outbox.ts";
import type { Membership } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/** Each is a game's id and its list's. Pupils may share the device, so the seat says whose they are. */
function strandedNote({ id, seat }: Membership): Note<string[]> {
  return new Note(`stranded ${id} ${seat}`, []);
}

/** How a word's result begins in the outbox. Unlike a daily's, it has no date between the two spaces. */
function prefixOf({ key }: Membership): string {
  return `${key}  `;
}

export async function strandResults(transaction: Transaction, pupil: Membership): Promise<void> {
  const prefix = prefixOf(pupil);
  const items = await itemsFor(transaction, `group/${pupil.id}`, prefix);
  const results = items.map((item) => item.slice(prefix.length));
  if (results.length > 0) await strandedNote(pupil).change(transaction, (held) => [...held, ...results]);
}

export async function enqueueStranded(transaction: Transaction, pupil: Membership): Promise<void> {
  const note = strandedNote(pupil);
  const results = await note.read(transaction);
  for (const result of results) enqueue(transaction, `group/${pupil.id}`, prefixOf(pupil) + result);
  if (results.length > 0) note.forget(transaction);
}
