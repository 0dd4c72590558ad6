// Damage for valid input, and one way to run a fuzz test.
import * as fc from "fast-check";

/** Tries `inputs` for a fixed number of runs. FUZZ_RUNS and FUZZ_SEED make a longer or another run. */
export function fuzz(inputs, check) {
  const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
  const seed = Number(process.env.FUZZ_SEED ?? 20260101);
  return fc.assert(fc.asyncProperty(inputs, check), { seed, numRuns });
}

const ODD_CHARACTERS = [
  ..."\0\t\n\x1b \"'\\,;./-_09IİıßẞΣñ\u0301\u0307\u0308\u00a0\u200b\u202e\ufeff😀",
  "\ud800",
];
export const character = fc.oneof(
  fc.constantFrom(...ODD_CHARACTERS),
  fc.string({ unit: "grapheme-ascii", maxLength: 1 }),
  fc.string({ unit: "binary", maxLength: 1 }),
);
export const noise = fc.string({ unit: character, maxLength: 60 });

/** A list, with up to three runs of its items dropped, replaced or added to. */
export function spliced(items, item) {
  const edit = fc.tuple(fc.noBias(fc.nat(items.length)), fc.nat(2), fc.array(item, { maxLength: 2 }));
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => edits.reduce((list, [at, count, added]) => list.toSpliced(at, count, ...added), items));
}

export const damagedText = (text) => spliced([...text], character).map((list) => list.join(""));

function places(value, path = []) {
  const children = typeof value === "object" && value ? Object.entries(value) : [];
  return [{ path, value }, ...children.flatMap(([key, child]) => places(child, [...path, key]))];
}

function withValue(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const changed = withValue(whole[key], rest, value);
  if (!Array.isArray(whole)) return { ...whole, [key]: changed };
  return whole.toSpliced(Number(key), 1, ...(changed === undefined ? [] : [changed]));
}

const ODD_VALUES = [
  undefined,
  null,
  "",
  -1,
  0,
  1.5,
  2 ** 53,
  [],
  {},
  "constructor",
  "9999-12-31T23:59-12:00",
];

/** A JSON value with one part dropped, changed a little, or swapped for another part or for junk. */
export function damagedJson(whole) {
  const all = places(whole);
  const place = fc.noBias(fc.constantFrom(...all));
  return place.chain(({ path, value }) =>
    fc
      .oneof(
        fc.constantFrom(...ODD_VALUES),
        fc.jsonValue({ maxDepth: 2 }),
        place.map((other) => other.value),
        nearby(value),
      )
      .map((changed) => withValue(whole, path, changed)),
  );
}

function nearby(value) {
  if (typeof value === "string") return damagedText(value);
  if (typeof value === "number") return fc.integer({ min: value - 2, max: value + 2 });
  if (Array.isArray(value)) return spliced(value, fc.constantFrom(null, ...value));
  return fc
    .constantFrom("__proto__", "toString", "clue", "clue?", "action", "sync", "format", "result")
    .map((name) => ({ ...value, [name]: "give-up" }));
}
