// What the player has chosen between moves on a board of rows, and how that follows the game.
import type { Game } from "../../../shared/engine/game.ts";
import type { Placement, RowView } from "../../../shared/games/row/rules.ts";
import { sameJson } from "../../../shared/json.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { type Draft, draftLetters, fittingEnd, NO_DRAFT } from "./draft.ts";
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
  /** Once a slot has been chosen, the cursor is on the first empty one from there. It takes the next tapped tile. */
  slot?: number | undefined;
  draft: Draft;
  /** Whether keys have been asked for, in the place of the tray. */
  hasKeys?: true | undefined;
  /** The word that was played as move number `atMove`. It stays in the slots until it has been judged. */
  guessed?: { word: string; atMove: number } | undefined;
  /** The tap that made the last move, kept so that a double tap does not play the tile twice. */
  lastTap?: { row: number; key: number; at: number } | undefined;
  tried?: Attempt | undefined;
  /** The last attempt that was turned away. */
  bounced?: Attempt | undefined;
}

const NEW_HAND: RowHand = { tiles: [], row: 0, draft: NO_DRAFT };

export function emptySlots({ slots }: RowView): number[] {
  return slots.flatMap(({ letter }, slot) => (letter ? [] : [slot]));
}

export function unsolvedRows(rows: RowView[]): number[] {
  return rows.flatMap((row, index) => (emptySlots(row).length > 0 ? [index] : []));
}

/** Unless a slot has been chosen, it is the first one that is neither filled nor drafted. */
export function cursorOf(row: RowView, { slot, draft }: RowHand, language: Language): number {
  const from = slot ?? draftLetters(row, draft, language).indexOf(null);
  const empty = emptySlots(row);
  return empty.find((each) => each >= from) ?? empty[0] ?? -1;
}

/** A riddle's answer with no letter collected has no tiles to show. */
export function showsKeys({ hasKeys, tiles, row }: RowHand): boolean {
  return !!hasKeys || !tiles[row]?.some(({ gone }) => !gone);
}

export function inRow(hand: RowHand, row: number): RowHand {
  const { tiles, bounced, draft } = hand;
  return row === hand.row ? hand : { tiles, row, bounced, draft: { ...NO_DRAFT, leftOver: draft.leftOver } };
}

/** A solved row hands over to the next unsolved word, and to a riddle's answer only after the last of them. */
function rowToPlay(rows: RowView[], current: number): number {
  const unsolved = unsolvedRows(rows);
  if (unsolved.includes(current)) return current;
  const words = unsolved.filter((row) => row < rows.length - 1);
  return words.find((row) => row > current) ?? words[0] ?? rows.length - 1;
}

export function follow(rows: RowView[], { moves, language }: Game, hand = NEW_HAND): RowHand {
  const { tried, guessed } = hand;
  // A hand that an earlier release stored may lack the draft, or part of it.
  const draft = { ...NO_DRAFT, ...hand.draft };
  const judged = tried && moves[tried.atMove];
  const wasTurnedAway = judged?.result === "incorrect" && "to" in judged && judged.to === tried?.to;
  const tiles = rows.map(({ tray }, row) =>
    followTray(hand.tiles[row] ?? [], tray, tried?.row === row ? tried.key : undefined),
  );
  const row = rows[hand.row];
  const followed = {
    ...hand,
    tiles,
    // A tile or a reveal may have filled a slot that some of the keys were for.
    draft: row && draft.typed && !sameJson(tiles, hand.tiles) ? fittingEnd(row, draft, language) : draft,
    guessed: guessed && moves[guessed.atMove] ? undefined : guessed,
    tried: judged ? undefined : tried,
    bounced: wasTurnedAway ? tried : hand.bounced,
  };
  return inRow(followed, rowToPlay(rows, hand.row));
}
