import type { RiddlePuzzle } from "../../shared/games/riddle/rules.ts";
import type { WordList } from "../../shared/lists/list.ts";
import { pack } from "./packing.ts";

export type Printable = WordList | RiddlePuzzle;

export function printPath(value: Printable): string {
  return `/print#${pack(value)}`;
}
