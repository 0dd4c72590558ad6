// Every word that Jumble deals is typed into real sessions, with tiles placed at random and in every spelling.

import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { sourceOf } from "../../shared/games/dealers.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { controls } from "../../web/boards/jumble/controls.ts";
import { draftedWord } from "../../web/boards/row/draft.ts";
import { OpenSession } from "../../web/session/open-session.ts";
import { Database } from "../../web/storage/database.ts";
import { saveGame } from "../../web/storage/games.ts";
import { newRecord } from "../../web/storage/records.ts";
import { placements } from "../shared/games.ts";
import { ID } from "./simulation/fixtures.ts";
import { MemoryDisk } from "./simulation/memory-disk.ts";
import { connect } from "./simulation/network.ts";
import { SealedTab } from "./simulation/sealed-tab.ts";
import { Server } from "./simulation/server.ts";

const SEED = process.env.TYPING_SEED ?? "1";
const PAIRS = { ß: "ss", œ: "oe", æ: "ae" };
const UMLAUTS = { ä: "ae", ö: "oe", ü: "ue" };

function spellings(letters, language) {
  const spell = (pairs) =>
    [...letters].map((letter) => pairs[letter] ?? letter.replace("ı", "i").normalize("NFD")[0]).join("");
  return [letters, spell(PAIRS), spell({ ...PAIRS, ...(language === "de" && UMLAUTS) })];
}

function openSession(puzzle, moves) {
  const database = new Database(new MemoryDisk());
  const device = {
    database,
    shownId: signal(undefined),
    timeInView: () => 0,
    leftBoard: () => undefined,
    guardWrite() {},
    saveGame: (played) => saveGame(database, played),
  };
  return new OpenSession(device, controls, {
    ...newRecord(ID, puzzle, { source: "dealt" }, new Date()),
    moves,
  });
}

function sealedSession(puzzle, moves) {
  const server = new Server();
  server.create(ID, puzzle, { moves, sealed: true });
  const api = connect((request, respond) => respond(server.answer(request)));
  return new SealedTab(api, { game: server.describe(ID) }).session;
}

/** Types, and presses Enter only if the game asks for it. */
async function type(session, keys) {
  for (const letter of keys) session.play({ kind: "type", letter });
  const [{ status, view, language }, { draft, guessed }] = [session.game.value, session.hand.value];
  const asksForEnter = status === "playing" && !guessed && !!draftedWord(view, draft, language);
  if (asksForEnter) session.play({ kind: "enter" });
  while (session.pending?.value) await new Promise(setImmediate);
  session.close();
  return asksForEnter;
}

test.each(LANGUAGES)(
  "in %s, the right word wins at no cost, however it is typed",
  async (language) => {
    const source = sourceOf("jumble", language);
    const entries = [...Object.values(await source.pack()).flat(), ...(await source.dailies())];
    const puzzles = new Map(entries.map(source.unpack).map((puzzle) => [puzzle.word, puzzle]));
    const random = seededRandom(SEED);
    const failures = [];
    let enters = 0;
    for (const [word, puzzle] of puzzles) {
      // From no tile to all but one, and as often from the left as anywhere.
      const count = Math.floor(random() * word.length);
      const slots = [...word].map((_, slot) => slot);
      const placed = (random() < 0.5 ? slots : shuffled(slots, random)).slice(0, count);
      const missing = [...word].filter((_, slot) => !placed.includes(slot)).join("");
      const wholes = spellings(word, language);
      for (const keys of new Set([...wholes, ...spellings(missing, language)]))
        for (const start of [openSession, sealedSession]) {
          const session = start(puzzle, placements(puzzle, placed));
          const neededEnter = await type(session, keys);
          const { status, mistakes, moves } = session.game.value;
          const isFree = status === "won" && mistakes === 0 && moves.length === count + 1;
          if (!isFree || (neededEnter && wholes.includes(keys))) failures.push({ word, placed, keys });
          enters += Number(neededEnter);
        }
    }
    expect(failures).toEqual([]);
    expect(puzzles.size).toBeGreaterThan(500);
    expect(enters / puzzles.size, "Enter is seldom needed").toBeLessThan(0.05);
  },
  120_000,
);
