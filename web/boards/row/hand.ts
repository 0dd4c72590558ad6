// What the player has chosen between moves on a board of rows, and how that follows the game.
import type { Game } from "../../../shared/engine/game.ts";
import type { Placement, RowView } from "../../../shared/games/row/rules.ts";
import { type Draft, draftLetters, typedOver } from "./draft.ts";
import { followTray, type Tile } from "./tiles.ts";

/** The tile with `key`, tried in a slot as move number `atMove`. */
export interface Attempt extends Placement {
  row: number;
  key: number;
  atMove: number;
}

export interface RowHand {
  /** Each row's tiles, in the order of its tray on screen. */
  tiles: Tile[][];
  /** The row whose tray is on screen. */
  row: number;
  /** The cursor is on the first empty slot from here. It takes the next tapped tile or typed letter. */
  slot?: number | undefined;
  /** Typing has got this far along the row, so the filled slots after it may yet be typed over. */
  typedTo?: number | undefined;
  /** Keys that may yet come and mean nothing: the filled end of a word just finished, or the second `s` of `ß`. */
  tail?: string | undefined;
  /** A whole word that is being guessed. */
  draft?: Draft | undefined;
  /** The tap that made the last move, whose twin would play the tile again. */
  lastTap?: { row: number; key: number; at: number } | undefined;
  tried?: Attempt | undefined;
  /** The last attempt that was turned away. */
  bounced?: Attempt | undefined;
}

export function emptySlots({ slots }: RowView): number[] {
  return slots.flatMap(({ letter }, slot) => (letter ? [] : [slot]));
}

export function unsolvedRows(rows: RowView[]): number[] {
  return rows.flatMap((row, index) => (emptySlots(row).length > 0 ? [index] : []));
}

export function cursorOf(row: RowView, { slot = 0, draft }: RowHand): number {
  if (draft) return draftLetters(row, draft)?.indexOf(null) ?? -1;
  const empty = emptySlots(row);
  return empty.find((each) => each >= slot) ?? empty[0] ?? -1;
}

/** The slot of the next key, for someone who types over the placed letters. It is -1 once a guess has skipped one. */
export function slotUnder(row: RowView, hand: RowHand): number {
  const { draft, typedTo = 0 } = hand;
  if (draft) return typedOver(row, draft) ? draft.from + draft.typed.length : -1;
  const cursor = cursorOf(row, hand);
  return Math.max(typedTo, (emptySlots(row).findLast((slot) => slot < cursor) ?? -1) + 1);
}

export function inRow(hand: RowHand, row: number): RowHand {
  return row === hand.row ? hand : { tiles: hand.tiles, row, bounced: hand.bounced, tail: hand.tail };
}

/** A solved row hands over to the next unsolved word, and to a riddle's answer only after the last of them. */
function rowToPlay(rows: RowView[], current: number): number {
  const unsolved = unsolvedRows(rows);
  if (unsolved.includes(current)) return current;
  const words = unsolved.filter((row) => row < rows.length - 1);
  return words.find((row) => row > current) ?? words[0] ?? rows.length - 1;
}

export function follow(rows: RowView[], { moves }: Game, hand: RowHand = { tiles: [], row: 0 }): RowHand {
  const { tried, draft } = hand;
  const judged = tried && moves[tried.atMove];
  const wasTurnedAway = judged?.result === "incorrect" && "to" in judged && judged.to === tried?.to;
  const tiles = rows.map(({ tray }, row) =>
    followTray(hand.tiles[row] ?? [], tray, tried?.row === row ? tried.key : undefined),
  );
  const row = rows[hand.row];
  const followed = {
    ...hand,
    tiles,
    // A reveal can leave no room for what had been typed.
    draft: draft && row && (draftLetters(row, draft)?.includes(null) ? draft : { from: 0, typed: "" }),
    tried: judged ? undefined : tried,
    bounced: wasTurnedAway ? tried : hand.bounced,
  };
  return inRow(followed, rowToPlay(rows, hand.row));
}
