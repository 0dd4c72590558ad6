import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fold, isLetter } from "../../../shared/alphabets.ts";
import type { Game } from "../../../shared/game.ts";
import type { Placement, RowView } from "../../../shared/games/row.ts";
import { shuffled } from "../../../shared/random.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.tsx";
import { bounceBack, type Flight, flyIn } from "../../ui/motion.ts";
import { capitals } from "../../ui/wording.ts";
import { followTray, type Tile, trayPosition } from "./tiles.ts";

/** The state of placing one row's tiles by drag, by two taps or by typing. */
export interface Placing {
  tilesOf(row: number): Tile[];
  held: Tile | undefined;
  /** The slot that bears `mark`. */
  cursor: number;
  mark: SlotMark;
  tapTile(tile: Tile): void;
  tapSlot(row: number, slot: number): void;
  drop(tile: Tile, slot: number, from: DOMRect): void;
  shuffle(): void;
}

/** `cursor` takes the next typed letter, and `aimed` the next tapped tile as well. */
export type SlotMark = "cursor" | "aimed" | undefined;

interface Options {
  game: Game;
  rowIndex: number;
  rows: RowView[];
  onPlace(placement: Placement): void;
  say(line: string): void;
}

export function slotElement(row: number, slot: number): Element | null {
  return document.querySelector(`[data-row="${row}"][data-slot="${slot}"]`);
}

/** A tile's place in the tray, which stays still while the tile moves. */
function homeOf(key: number): Element | null {
  return document.querySelector(`[data-tile="${key}"]`);
}

function tileElement(key: number): Element | null | undefined {
  return homeOf(key)?.firstElementChild;
}

/** A placement that waits for its verdict, with the motion for either. */
interface Attempt {
  row: number;
  key: number;
  to: number;
  atMove: number;
  fits: Flight;
  bounces: Flight;
}

export function usePlacing({ game, rowIndex, rows, onPlace, say }: Options): Placing {
  const [choice, setChoice] = useState<{ row: number; tile?: number; slot?: number; aimed?: boolean }>({
    row: rowIndex,
  });
  const tilesByRow = useRef<Tile[][]>([]).current;
  const attempt = useRef<Attempt | undefined>(undefined);

  const tilesOf = (index: number): Tile[] => {
    const playedKey = attempt.current?.row === index ? attempt.current.key : undefined;
    const followed = followTray(tilesByRow[index] ?? [], rows[index]?.tray ?? [], playedKey);
    tilesByRow[index] = followed;
    return followed;
  };
  const row = rows[rowIndex] ?? { tray: [], slots: [] };
  const tiles = tilesOf(rowIndex);

  const empty = row.slots.flatMap(({ letter }, slot) => (letter ? [] : [slot]));
  const chosen = choice.row === rowIndex ? choice : undefined;
  const held = tiles.find(({ key, gone }) => key === chosen?.tile && !gone);
  const cursor = empty.find((slot) => slot >= (chosen?.slot ?? 0)) ?? empty[0] ?? -1;
  const aimed = chosen?.aimed ?? false;

  const place = useHandler((tile: Tile, to: number, droppedAt?: DOMRect): void => {
    // For a frame, the tray still shows the row before.
    if (!tiles.includes(tile)) return;
    const home = homeOf(tile.key)?.getBoundingClientRect();
    const slot = slotElement(rowIndex, to)?.getBoundingClientRect();
    attempt.current = {
      row: rowIndex,
      key: tile.key,
      to,
      atMove: game.moves.length,
      fits: { from: droppedAt ?? home, to: slot },
      bounces: { from: slot, to: home },
    };
    // A tapped or dragged tile leaves the cursor where it was.
    setChoice({ row: rowIndex, slot: chosen?.slot });
    onPlace({ from: trayPosition(tiles, tile, row.tray), to });
  });

  useLayoutEffect(() => {
    const tried = attempt.current;
    const result = tried && game.moves[tried.atMove]?.result;
    if (!result) return;
    attempt.current = undefined;
    if (result === "correct") flyIn(slotElement(tried.row, tried.to)?.firstElementChild, tried.fits);
    else bounceBack(tileElement(tried.key), tried.bounces);
  }, [game.moves]);

  useTyping((key) => {
    if (game.status !== "playing") return false;
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) {
      const slot = empty.at((empty.indexOf(cursor) + step) % empty.length) ?? cursor;
      setChoice({ row: rowIndex, slot });
      say(`Slot ${slot + 1} takes a ${row.slots[slot]?.vowel ? "vowel" : "consonant"}.`);
      return true;
    }
    const letter = fold(key, game.language);
    if (!isLetter(letter, game.language)) return false;
    const tile = tiles.find((each) => !each.gone && each.letter === letter);
    if (tile) place(tile, cursor);
    else say(`There is no ${capitals(letter, game.language)} in the tray. That cost nothing.`);
    return true;
  });

  const tapTile = useHandler((tile: Tile): void => {
    if (aimed) place(tile, cursor);
    else setChoice({ row: rowIndex, slot: chosen?.slot, tile: tile === held ? undefined : tile.key });
  });

  const tapSlot = useHandler((tappedRow: number, slot: number): void => {
    // A tap in another row only moves there: which tiles that row has is not yet in sight.
    if (tappedRow !== rowIndex) setChoice({ row: tappedRow });
    else if (held) place(held, slot);
    else setChoice({ row: rowIndex, slot, aimed: !(aimed && slot === cursor) });
  });

  const shuffle = useHandler((): void => {
    const present = tiles.filter(({ gone }) => !gone);
    const order = shuffled(present, Math.random);
    // A shuffle that changes nothing looks broken.
    if (order.every(({ letter }, index) => letter === present[index]?.letter))
      order.push(...order.splice(0, 1));
    tilesByRow[rowIndex] = tiles.map((tile) => (tile.gone ? tile : (order.shift() ?? tile)));
    const before = present.map(({ key }) => ({ key, from: tileElement(key)?.getBoundingClientRect() }));
    requestAnimationFrame(() => {
      for (const { key, from } of before)
        flyIn(tileElement(key), { from, to: homeOf(key)?.getBoundingClientRect() });
    });
    setChoice({ ...choice });
  });

  return { tilesOf, held, cursor, mark: aimed ? "aimed" : "cursor", drop: place, tapTile, tapSlot, shuffle };
}
