// A pupil's device loses its seat when the teacher replaces the pupil's code. Its unsent results are kept here until
// the device has that seat again.
import { enqueueForGroup, queuedWords } from "./group-outbox.ts";
import type { Membership } from "./records.ts";
import { Note, type Transaction } from "./transaction.ts";

/** Each item is a game's id and its list's id. Pupils may share the device, so the note's key includes the seat. */
function strandedNote({ id, seat }: Membership): Note<string[]> {
  return new Note(`stranded ${id} ${seat}`, []);
}

export async function strandResults(transaction: Transaction, pupil: Membership): Promise<void> {
  const results = (await queuedWords(transaction, pupil)).map(({ gameId, listId }) => `${gameId} ${listId}`);
  if (results.length > 0) await strandedNote(pupil).change(transaction, (held) => [...held, ...results]);
}

export async function enqueueStranded(transaction: Transaction, pupil: Membership): Promise<void> {
  const note = strandedNote(pupil);
  const results = await note.read(transaction);
  for (const [gameId = "", listId = ""] of results.map((result) => result.split(" ")))
    enqueueForGroup(transaction, pupil, { kind: "word", gameId, listId });
  if (results.length > 0) note.forget(transaction);
}
