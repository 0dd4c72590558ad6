import { isDeepStrictEqual } from "node:util";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { replay } from "../../shared/engine/parse.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { misfit } from "../../shared/engine/shape.ts";
import { shapesOf } from "../../shared/games/parsers.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { walk } from "./games.ts";
import { GAMES } from "./generators.ts";

const check = (games, property) => fc.assert(fc.property(games, property), { seed: 20260101, numRuns: 450 });
const accepted = (steps) => steps.filter(({ played }) => played.ok);
const stored = (value) => JSON.parse(JSON.stringify(value));

describe.each(Object.entries(GAMES))("%s", (name, { games, learnt }) => {
  test("a stored log always replays to the state and the results that were played", async () => {
    const seen = new Set();
    await check(games, ({ puzzle, moves }) => {
      const steps = accepted(walk(puzzle, moves));
      const state = steps.at(-1)?.after ?? start(puzzle);
      const log = steps.map(({ played }) => played.move);
      const judged = steps.map(({ played }) => ({ ...played.move, result: played.result }));
      expect(replay(stored(puzzle), stored(log))).toEqual({ ok: true, state, moves: judged });
      expect(misfit(shapesOf(name).view, view(state), "view")).toBeUndefined();
      for (const { result } of judged) seen.add(result);
      seen.add(state.status);
    });
    expect(seen).toEqual(
      new Set([
        ...Object.keys(rulesOf(name).results),
        "gave-up",
        "clue",
        "revealed",
        "playing",
        "won",
        "lost",
      ]),
    );
  });

  test("a refusal changes nothing", async () => {
    const codes = new Set();
    await check(games, ({ puzzle, moves }) => {
      const steps = walk(puzzle, moves);
      for (const [index, { played, after }] of steps.entries()) {
        if (played.ok) continue;
        codes.add(played.code);
        const untroubled = replay(
          puzzle,
          accepted(steps.slice(0, index)).map(({ move }) => move),
        );
        expect(after).toEqual(untroubled.state);
      }
    });
    expect(codes).toEqual(new Set(["move-refused", "game-over"]));
  });

  test("two words that the player cannot yet tell apart give the same views and refusals", async () => {
    let compared = 0;
    await check(games, ({ puzzle, twin, moves }) => {
      expect(view(start(twin))).toEqual(view(start(puzzle)));
      const twinSteps = walk(twin, moves);
      for (const [index, { before, played, after }] of walk(puzzle, moves).entries()) {
        const other = twinSteps[index];
        if (!played.ok || !other.played.ok) expect(other.played).toEqual(played);
        else if (!isDeepStrictEqual(learnt(puzzle, played, before), learnt(twin, other.played, other.before)))
          break;
        expect([view(other.after), other.after.status]).toEqual([view(after), after.status]);
        if (played.ok && !isDeepStrictEqual(puzzle, twin)) compared += 1;
      }
    });
    expect(compared).toBeGreaterThan(200);
  });
});

test.each(Object.entries(GAMES).filter(([, { rows }]) => rows))(
  "in %s the tray and the slots always hold the word's letters",
  async (_name, { games, rows }) => {
    await check(games, ({ puzzle, moves }) => {
      for (const state of [start(puzzle), ...walk(puzzle, moves).map(({ after }) => after)]) {
        for (const { word, tray, slots } of rows(puzzle, view(state))) {
          expect([...tray, ...slots.flatMap(({ letter }) => letter ?? [])].sort()).toEqual([...word].sort());
          expect(slots.map(({ letter }, at) => letter ?? word[at]).join("")).toBe(word);
        }
      }
    });
  },
);
