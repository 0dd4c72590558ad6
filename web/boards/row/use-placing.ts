import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { fold, isLetter } from "../../../shared/alphabets.ts";
import type { Game } from "../../../shared/game.ts";
import type { Placement, RowView } from "../../../shared/games/row.ts";
import { shuffled } from "../../../shared/random.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.tsx";
import { flyIn } from "../../ui/motion.ts";
import { capitals } from "../../ui/wording.ts";
import { followTray, type Tile, trayPosition } from "./tiles.ts";
import { type Attempt, bounce, sketchVerdict, tileElement, wasPlayed } from "./verdict.ts";

/** The state of placing one row's tiles by drag, by two taps or by typing. */
export interface Placing {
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
  rowIndex: number;
  row: RowView;
  onPlace(placement: Placement): Game | undefined;
  say(line: string): void;
}

export function usePlacing({ game, rowIndex, row, onPlace, say }: Options): Placing {
  const [choice, setChoice] = useState<{ row: number; tile?: number; slot?: number; aimed?: boolean }>({
    row: rowIndex,
  });
  const tilesByRow = useRef<Tile[][]>([]).current;
  // A sealed game takes no move while it waits, so there may be several of which one was played.
  const attempts = useRef<(Attempt & { sketched: boolean })[]>([]);

  const played = attempts.current.find((tried) => wasPlayed(tried, game.moves));
  const playedKey = played?.row === rowIndex ? played.key : undefined;
  const tiles = followTray(tilesByRow[rowIndex] ?? [], row.tray, playedKey);
  tilesByRow[rowIndex] = tiles;

  const empty = row.slots.flatMap(({ letter }, slot) => (letter ? [] : [slot]));
  const chosen = choice.row === rowIndex ? choice : undefined;
  const held = tiles.find(({ key, gone }) => key === chosen?.tile && !gone);
  const cursor = empty.find((slot) => slot >= (chosen?.slot ?? 0)) ?? empty[0] ?? -1;
  const aimed = chosen?.aimed ?? false;

  const place = useHandler((tile: Tile, to: number): void => {
    // Another finger may have played it while this one was down.
    if (!tiles.includes(tile)) return;
    const from = trayPosition(tiles, tile, row.tray);
    const tried = { row: rowIndex, key: tile.key, from, to, atMove: game.moves.length };
    // A tapped or dragged tile leaves the cursor where it was.
    setChoice({ row: rowIndex, slot: chosen?.slot });
    const judged = onPlace({ from, to })?.moves[tried.atMove];
    attempts.current.push({ ...tried, sketched: judged !== undefined });
    if (judged) sketchVerdict(tried, judged, capitals(tile.letter, game.language));
  });

  useLayoutEffect(() => {
    if (played && !played.sketched && game.moves[played.atMove]?.result === "incorrect") bounce(played);
    attempts.current = attempts.current.filter(({ atMove }) => atMove >= game.moves.length);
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

  return { tiles, held, cursor, mark: aimed ? "aimed" : "cursor", drop: place, tapTile, tapSlot, shuffle };
}
