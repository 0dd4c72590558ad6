// A pupil's device loses its seat when the teacher replaces the pupil's code. Its unsent results are kept here until
// the device has that seat again.
import { enqueue, itemsFor } from "./outbox.ts";
import type { Membership } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/** Each item is a game's id and its list's id. Pupils may share the device, so the note's key includes the seat. */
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
