import type { GameName } from "../../../shared/games/registry.ts";
import { climb } from "./climb.ts";
import { rows } from "./rows.ts";

export { rows };

/** What each board says, apart from the first. */
export const boards = { jumble: rows, riddle: rows, climb } satisfies Record<
  Exclude<GameName, "in-and-out">,
  object
>;
