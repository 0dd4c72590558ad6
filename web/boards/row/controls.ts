import { type Game, withoutResult } from "../../../shared/engine/game.ts";
import type { Move } from "../../../shared/engine/model.ts";
import type { Placement, RowView, WordGuess } from "../../../shared/games/row/rules.ts";
import { sameJson } from "../../../shared/json.ts";
import { seededRandom } from "../../../shared/random.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import type { Controls, Reading } from "../../session/session.ts";
import { rows as text } from "../../text/messages.ts";
import { isBounce } from "../bounce.ts";
import { draftedWord, draftLetters, NO_DRAFT, withKey } from "./draft.ts";
import { cursorOf, emptySlots, follow, inRow, type RowHand, unsolvedRows } from "./hand.ts";
import { spellGuess } from "./narration.ts";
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
  | { kind: "erase" | "enter" | "stop guessing" }
  | { kind: "shuffle"; seed: string };

/** The game and the hand as an input finds them. `row` and `tiles` are those in hand. */
interface Turn {
  game: Game;
  hand: RowHand;
  row: RowView;
  tiles: Tile[];
  moveOf: MoveOf;
}

/** The choice that is `step` places after `from`, wrapping round at the ends. */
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
  return { hand: { ...hand, tried, ...more }, move: moveOf(hand.row, placement) };
}

/** Plays the draft if it is a whole word. One that more keys could make into another word waits for Enter. */
function playDraft({ game, hand, row, moveOf }: Turn, isEntered: boolean): Reading<RowHand> {
  const shown = draftLetters(row, hand.draft, game.language);
  if (shown.includes(null)) return { hand };
  const spelt = spellGuess(game, { word: shown.join(""), row: hand.row });
  const drafted = draftedWord(row, hand.draft, game.language);
  if (!drafted) return { hand, remark: text.doesNotFit(spelt) };
  const { guess, isSettled, leftOver } = drafted;
  if (!isSettled && !isEntered) return { hand };
  const after = { ...hand, draft: { typed: "", leftOver: isEntered ? "" : leftOver }, hasKeys: undefined };
  const move = moveOf(hand.row, guess);
  return game.moves.some((earlier) => sameJson(withoutResult(earlier), move))
    ? { hand: after, remark: text.guessedBefore(spelt) }
    : { hand: { ...after, guessed: { word: guess.word, atMove: game.moves.length } }, move };
}

function read(rows: RowView[], game: Game, hand: RowHand, input: RowInput, moveOf: MoveOf): Reading<RowHand> {
  const row = rows[hand.row] ?? { tray: [], slots: [] };
  const tiles = hand.tiles[hand.row] ?? [];
  const turn = { game, hand, row, tiles, moveOf };
  const { lastTap, draft } = hand;
  const cursor = cursorOf(row, hand, game.language);

  if (
    input.kind === "tile" &&
    input.row === lastTap?.row &&
    input.key === lastTap.key &&
    isBounce(input.at, lastTap.at)
  )
    return {};
  // In a sealed game taps wait in a queue, so the tile or the slot may have been used since the tap.
  const tapped = "key" in input ? hand.tiles[input.row]?.find(({ key }) => key === input.key) : undefined;
  if (tapped && (tapped.gone || ("row" in input && input.row !== hand.row)))
    return { remark: text.tileGone(capitals(tapped.letter, game.language)) };
  if ("slot" in input && rows[input.row]?.slots[input.slot]?.letter)
    return { remark: text.slotTaken(input.slot + 1) };

  switch (input.kind) {
    case "type": {
      const longer = withKey(row, draft, input.letter, game.language);
      return playDraft({ ...turn, hand: { ...hand, draft: longer, slot: undefined } }, false);
    }
    case "erase":
      return {
        hand: {
          ...hand,
          draft: { typed: draft.typed.slice(0, -1), leftOver: draft.leftOver },
          slot: undefined,
        },
      };
    case "enter":
      return playDraft(turn, true);
    case "tile":
      return tapped ? place(turn, tapped, cursor, { lastTap: input }) : {};
    case "drop":
      return tapped ? place(turn, tapped, input.slot) : {};
    case "slot":
    case "row":
    case "guess": {
      if (!unsolvedRows(rows).includes(input.row)) return {};
      const aim = "slot" in input && { slot: input.slot, lastTap: undefined };
      return {
        hand: { ...inRow(hand, input.row), ...aim, ...(input.kind === "guess" && { hasKeys: true }) },
      };
    }
    case "next row":
      return { hand: inRow(hand, stepFrom(unsolvedRows(rows), hand.row, input.step)) };
    case "next slot": {
      const slot = stepFrom(emptySlots(row), cursor, input.step);
      const remark = text.slotTakes(slot + 1, row.slots[slot]?.vowel ?? false);
      return { hand: { ...hand, slot }, remark };
    }
    case "stop guessing": {
      // The tiles that an answer still lacks are in the words.
      const to = row.tray.length < emptySlots(row).length ? unsolvedRows(rows)[0] : undefined;
      return { hand: { ...inRow(hand, to ?? hand.row), draft: NO_DRAFT, hasKeys: undefined } };
    }
    case "shuffle":
      return {
        hand: { ...hand, tiles: hand.tiles.with(hand.row, shuffleTiles(tiles, seededRandom(input.seed))) },
      };
  }
}

/** Placing tiles by a tap or a drag, and typing a whole word, in a game of one row or several. */
export function rowControls<Name extends RowGame>(
  rowsOf: (game: Game<Name>) => RowView[],
  moveOf: MoveOf,
): Omit<Controls<Name, RowHand, RowInput>, "rules"> {
  return {
    follow: (game, hand) => follow(rowsOf(game), game, hand),
    read: (game, hand, input) => read(rowsOf(game), game, hand, input, moveOf),
    letterOf({ tiles }, input) {
      return "key" in input ? tiles[input.row]?.find(({ key }) => key === input.key)?.letter : undefined;
    },
  };
}
