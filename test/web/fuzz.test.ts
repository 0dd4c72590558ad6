import { deflateRawSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { describe } from "../../shared/api/english.ts";
import { makePuzzle, replay } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { challengePath } from "../../shared/links/fragment.ts";
import { themedLists } from "../../shared/lists/themed.ts";
import { listPath, parseChallenge, parseContinuation, parseListLink } from "../../web/navigation/links.ts";
import { isInHistory } from "../../web/storage/records.ts";
import { fragmentWith } from "../formats/fragment.ts";
import { damagedJson, damagedText, fuzz, noise, spliced } from "../formats/fuzz.ts";
import { sampleFragment, sampleJson, sampleText } from "../formats/samples.ts";
import { readExport } from "./files.ts";
import { continuePath, makeExport } from "./records.ts";

const EXPORT = sampleJson("export.json");
const fragmentOf = (path) => path.split("#")[1];
const jsonBytes = (value) => Buffer.from(JSON.stringify(value) ?? "");
const damagedBytes = (bytes) => spliced([...bytes], fc.nat(255)).map((list) => Buffer.from(list));

/** With a right checksum, or hardly any damage would get past it. */
const holding = (json) =>
  fc
    .tuple(json, fc.boolean())
    .map(([bytes, isOld]) => (isOld ? fragmentWith(1, bytes) : fragmentWith(2, deflateRawSync(bytes))));

function fragments(sample, values) {
  return fc.oneof(
    {
      weight: 6,
      arbitrary: holding(fc.oneof(...values.map(damagedJson)).map(jsonBytes)),
    },
    { weight: 2, arbitrary: holding(fc.oneof(...values.map(jsonBytes).map(damagedBytes))) },
    {
      weight: 3,
      arbitrary: fc
        .oneof(fc.uint8Array(), ...values.map((value) => damagedBytes(deflateRawSync(jsonBytes(value)))))
        .map((bytes) => fragmentWith(2, bytes)),
    },
    holding(fc.uint8Array()),
    damagedText(sample),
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
  return fuzzParser(
    fragments(sampleFragment("challenge-link.txt"), puzzles),
    parseChallenge,
    ({ puzzle }) => {
      expect(view(start(puzzle))).toBeTypeOf("object");
      expect(parseChallenge(fragmentOf(challengePath(puzzle)))).toEqual({ ok: true, puzzle });
    },
  );
});

test("any list link is refused, or holds a list that can be passed on", () => {
  const lists = [...sampleJson("export.json", 2).lists, themedLists("de", "tr")[0]];
  return fuzzParser(fragments(sampleFragment("list-link.txt", 3), lists), parseListLink, ({ list }) =>
    expect(parseListLink(fragmentOf(listPath(list)))).toEqual({ ok: true, list }),
  );
});

test("any continue link is refused, or holds a game that replays and can be passed on", () =>
  fuzzParser(
    fragments(sampleFragment("continue-link.txt"), EXPORT.games),
    parseContinuation,
    ({ record }) => {
      expectReplays(record);
      expect(parseContinuation(fragmentOf(continuePath(record)))).toEqual({ ok: true, record });
    },
  ));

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
