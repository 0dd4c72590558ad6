import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describe } from "../../shared/api/english.ts";
import { makePuzzle, replay } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { fnv128 } from "../../shared/hash.ts";
import { challengePath, parseChallenge, parseContinuation } from "../../web/navigation/links.ts";
import { isInHistory } from "../../web/storage/records.ts";
import { damagedJson, damagedText, fuzz, noise, spliced } from "../formats/fuzz.ts";
import { sampleFragment, sampleJson, sampleText } from "../formats/samples.ts";
import { readExport } from "./files.ts";
import { continuePath, makeExport } from "./records.ts";

const EXPORT = sampleJson("export.json");
const fragmentOf = (path) => path.split("#")[1];
const jsonBytes = (value) => Buffer.from(JSON.stringify(value) ?? "");
const damagedBytes = (bytes) => spliced([...bytes], fc.nat(255)).map((list) => Buffer.from(list));

/** With a right checksum, or hardly any damage would get past it. */
function asFragment(bytes) {
  const payload = Buffer.from(bytes).toString("base64url");
  return `1.${payload}.${fnv128(payload).slice(-6)}`;
}

function fragments(sample, values) {
  return fc.oneof(
    {
      weight: 6,
      arbitrary: fc.oneof(...values.map(damagedJson)).map((value) => asFragment(jsonBytes(value))),
    },
    { weight: 2, arbitrary: fc.oneof(...values.map(jsonBytes).map(damagedBytes)).map(asFragment) },
    fc.uint8Array().map(asFragment),
    damagedText(sampleFragment(sample)),
    noise,
  );
}

/** A refusal is one printable line. Both outcomes must come up, or the inputs miss the parser. */
async function fuzzParser(inputs, parse, expectSound) {
  const outcomes = new Set();
  await fuzz(inputs, async (input) => {
    const parsed = await parse(input);
    outcomes.add(parsed.ok);
    if (parsed.ok) await expectSound(parsed);
    else expect(describe(parsed.reason)).toMatch(/^[^\p{Cc}\p{Cs}]{10,400}$/u);
  });
  expect(outcomes).toEqual(new Set([true, false]));
}

function expectReplays({ puzzle, moves, finished }) {
  expect(makePuzzle(puzzle)).toEqual({ ok: true, puzzle });
  const replayed = replay(puzzle, moves);
  expect(replayed.ok).toBe(true);
  expect(replayed.state.status !== "playing").toBe(finished !== undefined);
  expect(view(replayed.state)).toBeTypeOf("object");
}

test("any challenge link is refused, or holds a puzzle that starts and can be passed on", () => {
  const puzzles = EXPORT.games.map(({ puzzle }) => puzzle);
  return fuzzParser(fragments("challenge-link.txt", puzzles), parseChallenge, ({ puzzle }) => {
    expect(view(start(puzzle))).toBeTypeOf("object");
    expect(parseChallenge(fragmentOf(challengePath(puzzle)))).toEqual({ ok: true, puzzle });
  });
});

test("any continue link is refused, or holds a game that replays and can be passed on", () =>
  fuzzParser(fragments("continue-link.txt", EXPORT.games), parseContinuation, ({ record }) => {
    expectReplays(record);
    expect(parseContinuation(fragmentOf(continuePath(record)))).toEqual({ ok: true, record });
  }));

test("any file is refused, or holds games that replay and can be exported again", () => {
  const text = `\ufeff${sampleText("export.json")}`;
  const files = fc.oneof(
    { weight: 5, arbitrary: damagedJson(EXPORT).map(jsonBytes) },
    damagedText(text),
    damagedBytes(Buffer.from(text)),
    damagedBytes(Buffer.from(text, "utf16le")),
    fc.uint8Array(),
  );
  const parse = async (content) => {
    const read = await readExport(content);
    return read.ok ? { ok: true, records: read.batches.flat() } : read;
  };
  return fuzzParser(files, parse, async ({ records }) => {
    records.forEach(expectReplays);
    const begun = records.filter(isInHistory);
    expect(await parse(makeExport(records, new Date(0)))).toEqual({ ok: true, records: begun });
  });
});
