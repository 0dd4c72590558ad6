import type { JudgedMove } from "../../../shared/engine.ts";
import type { Placement } from "../../../shared/games/row.ts";
import { bounceBack } from "../../ui/motion.ts";
import { sketch, sketchLetter } from "../../ui/sketch.ts";

/** The tile with `key`, tried in a slot as move number `atMove`. */
export interface Attempt extends Placement {
  row: number;
  key: number;
  atMove: number;
}

export function slotElement(row: number, slot: number): Element | null {
  return document.querySelector(`[data-row="${row}"][data-slot="${slot}"]`);
}

export function tileElement(key: number): HTMLElement | null {
  return document.querySelector(`[data-tile="${key}"]`);
}

export function sketchVerdict(tried: Attempt, judged: JudgedMove, letter: string): void {
  const tile = tileElement(tried.key);
  if (judged.result === "correct") {
    sketchLetter(slotElement(tried.row, tried.to)?.firstElementChild, letter);
    sketch(tile?.style, "opacity", "0");
  } else {
    bounce(tried);
    sketch(tile, "ariaPressed", "false");
  }
}

export function bounce({ row, key, to }: Attempt): void {
  bounceBack(tileElement(key), slotElement(row, to)?.getBoundingClientRect());
}

export function wasPlayed({ row, from, to, atMove }: Attempt, moves: JudgedMove[]): boolean {
  const move = moves[atMove];
  return (
    !!move && "to" in move && move.from === from && move.to === to && ("row" in move ? move.row : 0) === row
  );
}
