import { type Game, withoutResult } from "../../../shared/engine/game.ts";
import type { Move } from "../../../shared/engine/model.ts";
import type { Placement, RowView, WordGuess } from "../../../shared/games/row/rules.ts";
import { sameJson } from "../../../shared/json.ts";
import { seededRandom } from "../../../shared/random.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import type { Controls, Reading } from "../../session/session.ts";
import { rows as text } from "../../text/messages.ts";
import { isBounce } from "../bounce.ts";
import { type Draft, draftLetters, draftWord } from "./draft.ts";
import { cursorOf, emptySlots, follow, inRow, type RowHand, slotUnder, unsolvedRows } from "./hand.ts";
import { spellGuess } from "./narration.ts";
import { isInDoubt, meantBy, overlookedTile, plainKeys, withMarks } from "./spelling.ts";
import { shuffleTiles, type Tile, trayPosition } from "./tiles.ts";

type RowGame = "jumble" | "riddle";
type MoveOf = (row: number, play: Placement | WordGuess) => Move;

/** A tile is named by its row and its key. `at` is the time of a tap, in milliseconds. */
export type RowInput =
  | { kind: "type"; letter: string }
  | { kind: "tile"; row: number; key: number; at: number }
  | { kind: "drop"; row: number; key: number; slot: number }
  | { kind: "slot"; row: number; slot: number }
  | { kind: "row" | "guess"; row: number }
  | { kind: "next slot" | "next row"; step: number }
  | { kind: "erase" | "stop guessing" }
  | { kind: "shuffle"; seed: string };

/** The game and the hand as an input finds them. `row` and `tiles` are those in hand. */
interface Turn {
  game: Game;
  hand: RowHand;
  row: RowView;
  tiles: Tile[];
  moveOf: MoveOf;
}

const NEW_DRAFT: Draft = { from: 0, typed: "" };

/** The one so many steps on, going round at the ends. */
function stepFrom(choices: number[], from: number, step: number): number {
  return choices.at((choices.indexOf(from) + step) % choices.length) ?? from;
}

function place(
  { game, hand, row, tiles, moveOf }: Turn,
  tile: Tile,
  to: number,
  more?: Partial<RowHand>,
): Reading<RowHand> {
  const placement = { from: trayPosition(tiles, tile, row.tray), to };
  const tried = { ...placement, row: hand.row, key: tile.key, atMove: game.moves.length };
  return { hand: { ...hand, tried, tail: undefined, ...more }, move: moveOf(hand.row, placement) };
}

/** The letters that are placed after the row's last empty slot. */
function tailOf(row: RowView): string {
  return row.slots
    .slice(Math.max(...emptySlots(row)) + 1)
    .map(({ letter }) => letter)
    .join("");
}

function addToDraft({ game, hand, row, moveOf }: Turn, before: Draft, letter: string): Reading<RowHand> {
  const draft = { ...before, typed: before.typed + letter };
  if (!draftLetters(row, draft)) return { remark: text.noRoomFor(capitals(letter, game.language)) };
  const typed = draftWord(row, draft, game.language);
  if (!typed) return { hand: { ...hand, draft, tail: undefined } };
  const word = withMarks(typed, game);
  const overlooked = overlookedTile(word, game, row);
  if (overlooked) {
    const remark = text.leavesOut(
      spellGuess(game, { word, row: hand.row }),
      capitals(overlooked, game.language),
    );
    return { hand: { ...hand, draft: NEW_DRAFT, tail: tailOf(row) }, remark };
  }
  // An answer with no letter collected has no tiles to go back to.
  const next = row.tray.length === 0 ? NEW_DRAFT : undefined;
  const after = { ...hand, draft: next, typedTo: 0, tail: tailOf(row) };
  const move = moveOf(hand.row, { word });
  return game.moves.some((earlier) => sameJson(withoutResult(earlier), move))
    ? { hand: after, remark: text.guessedBefore(spellGuess(game, { word, row: hand.row })) }
    : { hand: after, move };
}

function typeKey(turn: Turn, key: string): Reading<RowHand> {
  const { game, hand, row } = turn;
  const letter = meantBy(key, game, row, hand);
  if (hand.tail?.startsWith(key) || hand.tail?.startsWith(letter))
    return { hand: { ...hand, tail: hand.tail.slice(1) } };
  const reading = type(turn, letter);
  const second = letter !== key && plainKeys(letter, game.language)[1];
  return second && reading.hand
    ? { ...reading, hand: { ...reading.hand, tail: second + (reading.hand.tail ?? "") } }
    : reading;
}

function type(turn: Turn, letter: string): Reading<RowHand> {
  const { game, hand, row, tiles } = turn;
  const empty = emptySlots(row);
  // A riddle's answer whose letters have not all come can be typed only as a whole.
  const draft = hand.draft ?? (row.tray.length < empty.length ? NEW_DRAFT : undefined);
  if (draft) return addToDraft(turn, draft, letter);

  const cursor = cursorOf(row, hand);
  const passed = slotUnder(row, hand);
  if (passed < cursor && row.slots[passed]?.letter === letter) {
    // It may be typed over that slot, or be meant for the cursor. The rest of the word will tell.
    if (cursor === empty[0]) return addToDraft(turn, { from: passed, typed: "" }, letter);
    return {
      hand: { ...hand, typedTo: passed + 1 },
      remark: text.alreadyPlaced(capitals(letter, game.language)),
    };
  }
  const tile = tiles.find((each) => !each.gone && each.letter === letter);
  // After a reveal or a mistake has broken off the typing, it may begin again from the word's start.
  const isBrokenOff = passed < cursor || (game.moves.at(-1)?.result === "incorrect" && !tile);
  if (isBrokenOff && cursor === empty[0] && row.slots[0]?.letter === letter)
    return addToDraft(turn, NEW_DRAFT, letter);
  if (!tile) return { remark: text.notInTray(capitals(letter, game.language)) };
  // The wrong one of the two would bounce, and so would every key after it.
  if (cursor === empty[0] && isInDoubt(letter, game, row))
    return addToDraft(turn, { from: cursor, typed: "" }, letter);
  return place(turn, tile, cursor, {
    typedTo: cursor + 1,
    tail: empty.length === 1 ? tailOf(row) : undefined,
  });
}

function read(rows: RowView[], game: Game, hand: RowHand, input: RowInput, moveOf: MoveOf): Reading<RowHand> {
  const row = rows[hand.row] ?? { tray: [], slots: [] };
  const tiles = hand.tiles[hand.row] ?? [];
  const turn = { game, hand, row, tiles, moveOf };
  const { lastTap, draft } = hand;

  if (
    input.kind === "tile" &&
    input.row === lastTap?.row &&
    input.key === lastTap.key &&
    isBounce(input.at, lastTap.at)
  )
    return {};
  // What was tapped may have gone by the time that the tap has its turn.
  const tapped = "key" in input ? hand.tiles[input.row]?.find(({ key }) => key === input.key) : undefined;
  if (tapped && (tapped.gone || ("row" in input && input.row !== hand.row)))
    return { remark: text.tileGone(capitals(tapped.letter, game.language)) };
  if ("slot" in input && rows[input.row]?.slots[input.slot]?.letter)
    return { remark: text.slotTaken(input.slot + 1) };

  switch (input.kind) {
    case "type":
      return typeKey(turn, input.letter);
    case "tile":
      return tapped ? place(turn, tapped, cursorOf(row, hand), { lastTap: input }) : {};
    case "drop":
      return tapped ? place(turn, tapped, input.slot) : {};
    case "slot":
    case "row":
    case "guess": {
      if (!unsolvedRows(rows).includes(input.row)) return {};
      const moved = inRow(hand, input.row);
      const isGuess = input.kind === "guess" || rows[input.row]?.tray.length === 0;
      const aim = "slot" in input && { slot: input.slot, typedTo: input.slot, lastTap: undefined };
      return {
        hand: { ...moved, ...aim, tail: undefined, draft: moved.draft ?? (isGuess ? NEW_DRAFT : undefined) },
      };
    }
    case "next row":
      return { hand: inRow(hand, stepFrom(unsolvedRows(rows), hand.row, input.step)) };
    case "next slot": {
      if (draft) return {};
      const slot = stepFrom(emptySlots(row), cursorOf(row, hand), input.step);
      const remark = text.slotTakes(slot + 1, row.slots[slot]?.vowel ?? false);
      return { hand: { ...hand, slot, typedTo: slot }, remark };
    }
    case "erase":
      return draft ? { hand: { ...hand, draft: { ...draft, typed: draft.typed.slice(0, -1) } } } : {};
    case "stop guessing": {
      // The tiles that an answer still lacks are in the words.
      const to = row.tray.length < emptySlots(row).length ? unsolvedRows(rows)[0] : undefined;
      return { hand: { ...inRow(hand, to ?? hand.row), draft: undefined } };
    }
    case "shuffle":
      return {
        hand: { ...hand, tiles: hand.tiles.with(hand.row, shuffleTiles(tiles, seededRandom(input.seed))) },
      };
  }
}

/** Placing tiles by a tap, a drag or typing, and guessing a whole word, in a game of one row or several. */
export function rowControls<Name extends RowGame>(
  rowsOf: (game: Game<Name>) => RowView[],
  moveOf: MoveOf,
): Omit<Controls<Name, RowHand, RowInput>, "rules"> {
  return {
    follow: (game, hand) => follow(rowsOf(game), game, hand),
    read: (game, hand, input) => read(rowsOf(game), game, hand, input, moveOf),
    letterOf({ tiles }, input) {
      if ("letter" in input) return input.letter;
      return "key" in input ? tiles[input.row]?.find(({ key }) => key === input.key)?.letter : undefined;
    },
  };
}
