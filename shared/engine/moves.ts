import type { JudgedMove, Move } from "./model.ts";

export function withoutResult({ result: _, ...move }: JudgedMove): Move {
  return move;
}
