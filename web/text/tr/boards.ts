import type { Text } from "../translation.ts";
import { climb } from "./climb.ts";
import { rows } from "./rows.ts";
import { spell } from "./spell.ts";

export { rows };

export const boards: Text["boards"] = { jumble: rows, riddle: rows, climb, spell };
