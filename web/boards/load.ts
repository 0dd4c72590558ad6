import type { GameName } from "../../shared/games/registry.ts";
import { loadText } from "../text/messages.ts";
import type { BoardModule } from "./contract.ts";
import { Board, controls, modeOf, narrate } from "./in-and-out/board.tsx";

async function withBoardText(board: Promise<object>): Promise<object> {
  return (await Promise.all([board, loadText("boards")]))[0];
}

/** A first visit opens today's In And Out, so its board is in the first script, which saves a round trip. */
const BOARDS: Record<GameName, () => Promise<object>> = {
  "in-and-out": async () => ({ Board, controls, modeOf, narrate }),
  jumble: () => withBoardText(import("./jumble/board.tsx")),
  riddle: () => withBoardText(import("./riddle/board.tsx")),
  climb: () => withBoardText(import("./climb/board.tsx")),
};

/** The caller pairs the board with a game of its kind, which the compiler cannot check. */
export function loadBoard(game: GameName): Promise<BoardModule> {
  return BOARDS[game]() as Promise<BoardModule>;
}
