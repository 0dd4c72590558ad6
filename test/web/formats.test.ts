import { describe, expect, test } from "vitest";
import { savedFields } from "../../shared/saved/game.ts";
import { parseChallenge, parseListLink, readPrintLink } from "../../web/navigation/links.ts";
import { sampleFragment, sampleJson, sampleText } from "../formats/samples.ts";
import { readExport } from "./files.ts";

const LOOSE = { game: "in-and-out", language: "es", word: "avión", accents: "loose" };

describe("version 2", () => {
  const { games, lists } = sampleJson("export.json", 2);
  const fragment = (name) => sampleFragment(`${name}-link.txt`, 2);

  test("has an export that reads whole", async () => {
    const read = await readExport(sampleText("export.json", 2));
    expect([read.lists, read.batches.flat().map(savedFields)]).toEqual([lists, games]);
  });

  test("has links that open their list, their sheet and their puzzle", () => {
    expect(parseListLink(fragment("list"))).toEqual({ ok: true, list: lists[0] });
    expect(readPrintLink(fragment("print"))).toEqual({ ok: true, printable: lists[0] });
    const riddle = JSON.parse(Buffer.from(fragment("print-riddle").split(".")[1], "base64url"));
    expect(readPrintLink(fragment("print-riddle"))).toEqual({ ok: true, printable: riddle });
    expect(parseChallenge(fragment("challenge"))).toEqual({ ok: true, puzzle: LOOSE });
  });
});

test("version 3 has deflated links that open their list, their sheet and their puzzle", () => {
  const fragment = (name) => sampleFragment(`${name}-link.txt`, 3);
  const list = sampleJson("list.json", 3);
  expect(parseListLink(fragment("list"))).toEqual({ ok: true, list });
  expect(readPrintLink(fragment("print"))).toEqual({ ok: true, printable: list });
  expect(parseChallenge(fragment("challenge"))).toEqual({ ok: true, puzzle: LOOSE });
});
