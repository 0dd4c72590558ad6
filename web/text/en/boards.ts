import type { GameName } from "../../../shared/games/registry.ts";
import { climb } from "./climb.ts";
import { rows } from "./rows.ts";
import { spell } from "./spell.ts";

export { rows };

/** The messages of every board but In And Out's, which load first. */
export const boards = { jumble: rows, riddle: rows, climb, spell } satisfies Record<
  Exclude<GameName, "in-and-out">,
  object
>;
