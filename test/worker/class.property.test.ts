import { evictDurableObject } from "cloudflare:test";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { enrolled, spelling, storedIn, stub, typed } from "./class-client.ts";
import { today } from "./group-client.ts";
import { useStoppedClock } from "./race-client.ts";

useStoppedClock();

// For a long run: VITE_CLASS_CASES=1000 VITE_CLASS_SEED=2.
const CASES = Number(import.meta.env.VITE_CLASS_CASES ?? 25);
const SEED = Number(import.meta.env.VITE_CLASS_SEED ?? 1);

const WORDS = ["tea", "stone", "constructor", "cup"];
const NAMES = ["Ada", "Ben", "Cem"];

const list = fc.constantFrom("1", "a", "__proto__");
const word = fc.constantFrom(...WORDS);
const pupil = fc.nat(NAMES.length - 1);
const step = (weight, kind, fields) => ({
  weight,
  arbitrary: fc.record({
    kind: fc.constant(kind),
    isRepeated: fc.boolean(),
    isCold: fc.boolean(),
    ...fields,
  }),
});
const steps = fc.array(
  fc.oneof(
    step(8, "set", {
      list,
      words: fc.subarray(WORDS, { minLength: 1 }),
      from: word,
      isHidden: fc.constantFrom(false, false, false, true),
    }),
    step(24, "hand", { list, word, pupil, wrong: fc.nat(2), hour: fc.integer({ min: 10, max: 13 }) }),
    step(2, "drop", { list }),
    step(2, "merge", { pupil, into: pupil }),
    step(1, "remove", { pupil }),
  ),
  { minLength: 20, maxLength: 40 },
);

/** The class as a plain log of results. Each step gives its request, and the statuses that it may get. */
class Model {
  lists = new Map();
  /** The seat that each pupil's device leads to. */
  seats = NAMES.map((_, seat) => seat);
  log = [];

  set({ list, words, from, isHidden }) {
    const held = this.lists.get(list) ?? { words: [], leadsTo: new Map() };
    const [to] = words;
    const isMend = held.words.includes(from) && !words.includes(from);
    for (const [word, target] of held.leadsTo) if (isMend && target === from) held.leadsTo.set(word, to);
    for (const word of words) held.leadsTo.set(word, word);
    for (const result of this.log)
      if (isMend && result.list === list && result.word === from)
        Object.assign(result, { word: to, isMended: true });
    this.log = this.log.filter((result) => result.list !== list || words.includes(result.word));
    this.lists.set(list, { ...held, words, isHidden });
    const rest = { opens: today(isHidden ? 1 : 0), mends: [{ from, to }] };
    return [({ teacher }) => teacher.set(list, spelling(...words), rest), 200, 201];
  }

  hand({ list, word, pupil, wrong, hour }) {
    const send = ({ pupils }) =>
      pupils[pupil].hand(list, typed(word, [...Array(wrong).fill("x"), word], { hour }));
    const [seat, held] = [this.seats[pupil], this.lists.get(list)];
    if (seat === undefined) return [send, 401];
    if (!held || held.isHidden) return [send, 404];
    const target = held.leadsTo.get(word);
    if (!target) return [send, 400];
    if (held.words.includes(target))
      this.log.push({ seat, list, word: target, wrong, hour, isMended: target !== word });
    return [send, 200];
  }

  drop({ list }) {
    this.lists.delete(list);
    this.log = this.log.filter((result) => result.list !== list);
    return [({ teacher }) => teacher.drop(list), 204];
  }

  merge({ pupil, into }) {
    const send = ({ teacher }) => teacher.merge(pupil, into);
    if (!this.seats.includes(into)) return [send, 404];
    this.seats = this.seats.map((seat) => (seat === pupil ? into : seat));
    const moved = this.log.filter(({ seat }) => seat === pupil).map((result) => ({ ...result, seat: into }));
    this.log = [...this.log.filter(({ seat }) => seat !== pupil), ...moved];
    return [send, 204];
  }

  remove({ pupil }) {
    this.seats = this.seats.map((seat) => (seat === pupil ? undefined : seat));
    this.log = this.log.filter(({ seat }) => seat !== pupil);
    return [({ teacher }) => teacher.leave(pupil), 204];
  }

  mark(seat, list) {
    const own = this.log.filter((result) => result.seat === seat && result.list === list);
    const points = [...Map.groupBy(own, ({ word }) => word).values()].map((results) =>
      results.some(({ isMended }) => isMended) ? 6 : 6 - results.toSorted((a, b) => a.hour - b.hour)[0].wrong,
    );
    return { done: points.length, points: points.reduce((sum, each) => sum + each, 0) };
  }
}

async function expectAgreement(model, { id, teacher, pupils }) {
  const { lists, members } = (await teacher.marks()).body;
  expect(lists.map(({ id }) => id).sort()).toEqual([...model.lists.keys()].sort());
  const seats = [...NAMES.keys()].filter((seat) => model.seats.includes(seat));
  expect(members.map(({ seat, marks }) => [seat, marks])).toEqual(
    seats.map((seat) => [seat, lists.map(({ id }) => model.mark(seat, id))]),
  );
  for (const { id } of lists)
    for (const { seat, week } of (await teacher.open(id)).body.members)
      expect(week).toBe(model.mark(seat, id).points);
  const opened = lists.filter(({ id }) => !model.lists.get(id).isHidden);
  const stored = JSON.stringify(await storedIn(id));
  for (const [index, seat] of model.seats.entries()) {
    expect(stored.includes(`"${NAMES[index]}"`)).toBe(seat === index);
    expect((await pupils[index].read()).body.lists.map(({ id, done }) => [id, done])).toEqual(
      opened.map(({ id }) => [id, seat === undefined ? undefined : model.mark(seat, id).done]),
    );
  }
}

test(
  "a class's marks, tables and pupils agree with a log of its results, whatever is edited or repeated",
  () =>
    fc.assert(
      fc.asyncProperty(steps, async (all) => {
        const [made, model] = [await enrolled(...NAMES), new Model()];
        for (const each of all) {
          const [send, ...statuses] = model[each.kind](each);
          expect(statuses).toContain((await send(made)).status);
          if (each.isCold) await evictDurableObject(stub(made.id));
          if (each.isRepeated) expect(statuses).toContain((await send(made)).status);
        }
        await expectAgreement(model, made);
      }),
      { seed: SEED, numRuns: CASES, unbiased: true },
    ),
  120_000 + CASES * 2000,
);
