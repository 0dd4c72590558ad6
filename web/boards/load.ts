import type { GameName } from "../../shared/games/registry.ts";
import type { BoardModule } from "./contract.ts";
import { Board, controls, modeOf, narrate } from "./in-and-out/board.tsx";

/** A first visit opens today's In And Out, so its board is in the first script, which saves a round trip. */
const FIRST_BOARD = { Board, controls, modeOf, narrate } as BoardModule;
/** Every other board, with its rules, loads when it is asked for. */
const BOARDS = import.meta.glob<BoardModule>(["./*/board.tsx", "!./in-and-out/*"]);

export async function loadBoard(game: GameName): Promise<BoardModule> {
  if (game === "in-and-out") return FIRST_BOARD;
  const load = BOARDS[`./${game}/board.tsx`];
  if (!load) throw new Error(`There is no board for ${game}`);
  return load();
}
