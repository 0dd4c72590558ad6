import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fold, isLetter } from "../../../shared/alphabets.ts";
import type { JudgedMove } from "../../../shared/engine.ts";
import type { Game } from "../../../shared/game.ts";
import type { Placement, RowView } from "../../../shared/games/row.ts";
import { shuffled } from "../../../shared/random.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.tsx";
import { bounceBack, flyIn } from "../../ui/motion.ts";
import { useSettled } from "../../ui/settled.ts";
import { capitals } from "../../ui/wording.ts";
import { followTray, type Tile, trayPosition } from "./tiles.ts";

/** The state of placing one row's tiles by drag, by two taps or by typing. */
export interface Placing {
  /** The row whose tiles are in the tray. */
  row: number;
  tiles: Tile[];
  held: Tile | undefined;
  /** The slot that bears `mark`. */
  cursor: number;
  mark: SlotMark;
  tapTile(tile: Tile): void;
  tapSlot(row: number, slot: number): void;
  drop(tile: Tile, slot: number): void;
  shuffle(): void;
}

/** `cursor` takes the next typed letter, and `aimed` the next tapped tile as well. */
export type SlotMark = "cursor" | "aimed" | undefined;

interface Options {
  game: Game;
  settled: Game;
  rowIndex: number;
  row: RowView;
  onPlace(placement: Placement): void;
  say(line: string): void;
}

export function slotElement(row: number, slot: number): Element | null {
  return document.querySelector(`[data-row="${row}"][data-slot="${slot}"]`);
}

function tileElement(key: number): HTMLElement | null {
  return document.querySelector(`[data-tile="${key}"]`);
}

/** A placement that waits for its verdict. */
interface Attempt extends Placement {
  row: number;
  key: number;
  atMove: number;
}

/** A sealed game takes no move while it waits, so the verdict may be on an earlier one. */
function isVerdictOn({ row, from, to }: Attempt, move: JudgedMove): boolean {
  return "to" in move && move.from === from && move.to === to && ("row" in move ? move.row : 0) === row;
}

export function usePlacing({ game, settled, rowIndex, row, onPlace, say }: Options): Placing {
  const [choice, setChoice] = useState<{ row: number; tile?: number; slot?: number; aimed?: boolean }>({
    row: rowIndex,
  });
  const tilesByRow = useRef<Tile[][]>([]).current;
  const attempt = useRef<Attempt | undefined>(undefined);

  const playedKey = attempt.current?.row === rowIndex ? attempt.current.key : undefined;
  const tiles = followTray(tilesByRow[rowIndex] ?? [], row.tray, playedKey);
  tilesByRow[rowIndex] = tiles;

  const empty = row.slots.flatMap(({ letter }, slot) => (letter ? [] : [slot]));
  const chosen = choice.row === rowIndex ? choice : undefined;
  const held = tiles.find(({ key, gone }) => key === chosen?.tile && !gone);
  const cursor = empty.find((slot) => slot >= (chosen?.slot ?? 0)) ?? empty[0] ?? -1;
  const aimed = chosen?.aimed ?? false;

  const place = useHandler((tile: Tile, to: number): void => {
    // For a frame, the tray may still show a tile that has left it.
    if (!tiles.includes(tile)) return;
    const from = trayPosition(tiles, tile, row.tray);
    attempt.current = { row: rowIndex, key: tile.key, from, to, atMove: game.moves.length };
    // A tapped or dragged tile leaves the cursor where it was.
    setChoice({ row: rowIndex, slot: chosen?.slot });
    onPlace({ from, to });
  });

  useLayoutEffect(() => {
    const tried = attempt.current;
    const judged = tried && game.moves[tried.atMove];
    if (!judged) return;
    attempt.current = undefined;
    if (!isVerdictOn(tried, judged)) return;
    const tile = tileElement(tried.key);
    if (judged.result !== "correct")
      bounceBack(tile, slotElement(tried.row, tried.to)?.getBoundingClientRect());
    // It leaves the tray in the next frame, and must not be seen twice until then.
    else if (tile && tried.row === drawn.current.row) tile.style.opacity = "0";
  }, [game.moves]);

  // A page's first animation is slow to start, so one that goes nowhere comes before the first bounce.
  useEffect(() => flyIn(tileElement(0), tileElement(0)?.getBoundingClientRect(), 50), []);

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
      for (const { key, from } of before) flyIn(tileElement(key), from);
    });
    setChoice({ ...choice });
  });

  // Input acts on the game as it is. The tray and the cursor follow a move, or a change of row, by a frame.
  const latest = { row: rowIndex, tiles, cursor, mark: aimed ? "aimed" : "cursor" } as const;
  const drawn = useRef(latest);
  if (useSettled(rowIndex) === rowIndex && game === settled) drawn.current = latest;
  return { ...drawn.current, held, drop: place, tapTile, tapSlot, shuffle };
}
