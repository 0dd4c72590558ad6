import * as fc from "fast-check";
import { expect, test } from "vitest";
import { makeCode, parseCode } from "../../shared/people/code.ts";
import { standings } from "../../shared/people/group.ts";
import { hasTwin } from "../../shared/people/seat.ts";
import { seededRandom } from "../../shared/random.ts";

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20260309, numRuns: 300 });

const code = fc.string().map((seed) => makeCode(seededRandom(seed)));

/** The text with each character in either case, and one of `fillers` after it. */
const retyped = (text, fillers) =>
  fc
    .tuple(...[...text].map(() => fc.tuple(fc.boolean(), fc.constantFrom("", ...fillers))))
    .map((ways) =>
      [...text].map((each, at) => (ways[at][0] ? each.toUpperCase() : each.toLowerCase()) + ways[at][1]),
    )
    .map((characters) => characters.join(""));

test("a code is read in any case, with any spaces and dashes, and in full width", async () => {
  const typings = code.chain((shown) =>
    fc.tuple(fc.constant(shown), retyped(shown.replace("-", ""), [" ", "-", "–", "\u00a0", "\u200b", "\n"])),
  );
  await check(typings, ([shown, typed]) => {
    expect(shown).toMatch(/^[^-]{4}-[^-]{4}$/);
    const wide = shown.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0));
    expect([parseCode(typed), parseCode(wide)]).toEqual([shown, shown]);
  });
});

test("a code with a look-alike, or a character more or fewer, is no code", async () => {
  await check(code, fc.nat(7), fc.constantFrom(..."0O1IL2568V_é", "", "AA"), (shown, at, wrong) => {
    expect(parseCode([...shown.replace("-", "")].with(at, wrong).join(""))).toBeUndefined();
  });
});

test("standings go by points and then seconds, with an unknown time last, and ties share a rank", async () => {
  const score = fc.record({ points: fc.nat(2), seconds: fc.constantFrom(undefined, 0, 10, 20) });
  await check(fc.array(fc.array(score, { maxLength: 2 })), (lists) => {
    const ranked = standings(lists.map((scores, seat) => ({ seat, scores })));
    expect(ranked.map(({ seat }) => seat).sort()).toEqual([...lists.keys()].sort());
    // One number for each, in which a point outweighs any time.
    const merits = ranked.map(({ scores, points }) => {
      expect(points).toBe(scores.reduce((sum, each) => sum + each.points, 0));
      const isTimed = scores.length > 0 && scores.every(({ seconds }) => seconds !== undefined);
      return points * 1000 - (isTimed ? scores.reduce((sum, each) => sum + each.seconds, 0) : 999);
    });
    expect(merits).toEqual(merits.toSorted((one, other) => other - one));
    expect(ranked.map(({ rank }) => rank)).toEqual(merits.map((merit) => merits.indexOf(merit) + 1));
  });
});

test("names are twins when they differ only in case, spaces, composition and what cannot be seen", async () => {
  const names = fc.constantFrom("Sam", "Sam 2", "Zoe", "Zoe\u0308", "Νίκος Α");
  const typed = names.chain((name) =>
    fc.tuple(fc.constant(name), retyped(name, ["\u200b", "\u034f", "\u200d"])),
  );
  await check(names, typed, (name, [meant, spelling]) => {
    const all = [name.normalize().replace(" ", "\u3164 "), spelling].map((each, seat) => ({
      seat,
      name: each,
    }));
    expect(all.map((each) => hasTwin(each, all))).toEqual([name === meant, name === meant]);
  });
});

test.each([
  ["İpek", "ipek"],
  ["IŞIK", "ışık"],
  ["WEISS", "Weiß"],
  ["WEIẞ", "Weiß"],
])("%s is %s in capitals", (...names) => {
  const all = names.map((name, seat) => ({ seat, name }));
  expect(hasTwin(all[0], all)).toBe(true);
});
