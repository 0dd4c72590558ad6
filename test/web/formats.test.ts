import { describe, expect, test } from "vitest";
import { replay } from "../../shared/index.ts";
import { savedFields } from "../../shared/saved/game.ts";
import { daily } from "../../shared/words/daily.ts";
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

describe("version 3", () => {
  const { games, lists, puzzles } = sampleJson("export.json", 3);
  const fragment = (name) => sampleFragment(`${name}-link.txt`, 3);
  const [spell, ownClimb, dailyClimb] = ["list", "challenge", "daily"].map((source) =>
    games.find((game) => game.source === source),
  );

  test("has deflated links that open their list, their sheet and their puzzles", () => {
    const list = sampleJson("list.json", 3);
    expect(parseListLink(fragment("list"))).toEqual({ ok: true, list });
    expect(readPrintLink(fragment("print"))).toEqual({ ok: true, printable: list });
    expect(parseChallenge(fragment("challenge"))).toEqual({ ok: true, puzzle: LOOSE });
    expect(parseChallenge(fragment("riddle"))).toEqual({ ok: true, puzzle: puzzles[0] });
    expect(parseChallenge(fragment("climb"))).toEqual({ ok: true, puzzle: ownClimb.puzzle });
  });

  test("has an export that reads whole", async () => {
    const read = await readExport(sampleText("export.json", 3));
    expect([read.lists, read.puzzles, read.batches.flat().map(savedFields)]).toEqual([lists, puzzles, games]);
  });

  test("has logs of Spell and Climb that replay to the results that they had", () => {
    const outcomes = [spell, ownClimb, dailyClimb].map(({ puzzle, moves }) => {
      const { state, moves: judged } = replay(puzzle, moves);
      return `${state.status}: ${judged.map(({ result }) => result).join(" ")}`;
    });
    expect(outcomes).toEqual([
      "won: incorrect correct",
      "playing: miss clear hit hit hit",
      "playing: hit hit hit hit hit",
    ]);
  });

  test("has a daily climb that is still its date's", async () => {
    const { puzzle } = await daily("climb", dailyClimb.date, Date.parse(dailyClimb.started.at));
    expect(puzzle).toEqual(dailyClimb.puzzle);
  });
});
