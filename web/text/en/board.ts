import type { GameName } from "../../../shared/games/registry.ts";
import { inAndOut } from "./in-and-out.tsx";
import { rows } from "./rows.ts";

export * from "./frame.ts";
export { choice } from "./in-and-out.tsx";
export { rows };

/** What each game's board says. */
export const boards = { "in-and-out": inAndOut, jumble: rows, riddle: rows } satisfies Record<
  GameName,
  object
>;
