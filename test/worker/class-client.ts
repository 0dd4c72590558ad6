import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { call } from "./client.ts";
import { member } from "./group-client.ts";
import { contentsOf } from "./objects.ts";

export const stub = (id) => env.GROUPS.getByName(id);
export const storedIn = async (id) => (await contentsOf(stub(id))).rows;

/** An entry may be just its word. */
export const spelling = (...entries) => ({
  title: "Spellings",
  game: "spell",
  entries: entries.map((entry) => (entry.word ? entry : { word: entry })),
});

/** A Spell result with those tries, which finished at that hour if it has one. */
export const typed = (word, tries = [word], { hour, ...puzzle } = {}) => ({
  puzzle: { game: "spell", word, ...puzzle },
  moves: tries.map((text) => ({ word: text })),
  finished: hour && { date: "2026-03-09", at: `2026-03-09T${hour}:00:00.000Z` },
});

/** A client of one class, whose reads and results name a list. */
export function inClass(id, right) {
  const client = member(id, right);
  const { send } = client;
  return {
    ...client,
    open: (list) => send("GET", `?list=${list}`),
    hand: (list, ...results) => send("POST", `/results?list=${list}`, { results }),
    set: (list, words, rest) => send("PUT", `/lists/${list}`, { list: words, ...rest }),
    drop: (list) => send("DELETE", `/lists/${list}`),
    enrol: (...names) => send("POST", "/roster", { names }),
    merge: (seat, into) => send("POST", `/members/${seat}/merge`, { into }),
    marks: () => send("GET", "/marks"),
  };
}

export async function byCode(code) {
  const { status, body } = await call("POST", `/codes/${code}`);
  expect(status, body.detail).toBe(200);
  return inClass(body.id, body);
}

export async function byName(id, name, ifNameTaken?) {
  const { status, body } = await call("POST", `/groups/${id}/members`, { name, ifNameTaken });
  expect(status, body.detail).toBe(201);
  return inClass(id, body);
}

/** A class with no list, whose pupils have yet to use their personal codes. */
export async function listed(...names) {
  const { body } = await call("POST", "/groups", { title: "Year 4", class: true });
  const teacher = inClass(body.id, body);
  const cards = (await teacher.enrol(...names)).body.members;
  return { id: body.id, teacher, cards };
}

/** The same once they have all come in by those codes. */
export async function enrolled(...names) {
  const made = await listed(...names);
  return { ...made, pupils: await Promise.all(made.cards.map(({ code }) => byCode(code))) };
}
