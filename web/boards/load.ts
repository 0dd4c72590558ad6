import type { GameName } from "../../shared/games/registry.ts";
import { loadText } from "../text/messages.ts";
import type { BoardModule } from "./contract.ts";
import { Board, controls, narrate } from "./in-and-out/board.tsx";

/** Any board but the first loads with its text and its rules. */
async function late(board: Promise<object>): Promise<object> {
  return (await Promise.all([board, loadText("boards"), import("../../shared/games/all-rules.ts")]))[0];
}

/** A first visit opens today's In And Out, so its board is in the first script, which saves a round trip. */
const BOARDS: Record<GameName, () => Promise<object>> = {
  "in-and-out": async () => ({ Board, controls, narrate }),
  jumble: () => late(import("./jumble/board.tsx")),
  riddle: () => late(import("./riddle/board.tsx")),
  climb: () => late(import("./climb/board.tsx")),
  spell: () => late(import("./spell/board.tsx")),
};

/** The caller pairs the board with a game of its kind, which the compiler cannot check. */
export function loadBoard(game: GameName): Promise<BoardModule> {
  return BOARDS[game]() as Promise<BoardModule>;
}
