import * as fc from "fast-check";
import { expect, test } from "vitest";
import { followTray, trayPosition } from "../../web/boards/row/tiles.ts";

const shown = (tiles) => tiles.map(({ letter, gone }) => (gone ? "-" : letter)).join("");
const dealt = (tray) => followTray([], [...tray], undefined);

test("of equal letters the played tile leaves, and the others keep their places", () => {
  expect(shown(followTray(dealt("eve"), [..."ve"], 0))).toBe("-ve");
  expect(shown(followTray(dealt("eve"), [..."ev"], 2))).toBe("ev-");
});

test("a tile that bounced stays", () => {
  expect(followTray(dealt("eve"), [..."eve"], 0)).toEqual(dealt("eve"));
});

test("moves made elsewhere take tiles away, and a circled letter joins at the end", () => {
  const tiles = followTray(dealt("abc"), [..."b"], undefined);
  expect(shown(followTray(tiles, [..."ba"], undefined))).toBe("-b-a");
});

test("through any shuffles, plays and arrivals, each tile names its own letter's place in the tray", async () => {
  const letter = fc.constantFrom(..."aab");
  const step = fc.tuple(fc.constantFrom("play", "shuffle", "arrive"), fc.nat(), letter);
  await fc.assert(
    fc.property(fc.array(letter), fc.array(step, { maxLength: 30, size: "max" }), (first, steps) => {
      let tray = first;
      let tiles = dealt(tray);
      const present = () => tiles.filter(({ gone }) => !gone);
      for (const [kind, number, arriving] of steps) {
        const tile = kind === "play" ? present()[number % tray.length] : undefined;
        if (tile) tray = tray.toSpliced(trayPosition(tiles, tile, tray), 1);
        if (kind === "arrive") tray = [...tray, arriving];
        if (kind === "shuffle") tiles = [...tiles.splice(number % (tiles.length + 1)), ...tiles];
        const staying = present().filter((each) => each !== tile);
        tiles = followTray(tiles, tray, tile?.key);

        expect(present().slice(0, staying.length)).toEqual(staying);
        expect(new Set(tiles.map(({ key }) => key)).size).toBe(tiles.length);
        const positions = present().map((each) => trayPosition(tiles, each, tray));
        expect(positions.toSorted((one, other) => one - other)).toEqual([...tray.keys()]);
        expect(positions.map((position) => tray[position])).toEqual(present().map(({ letter }) => letter));
      }
    }),
    { seed: 1 },
  );
});
