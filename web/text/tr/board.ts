import type { Text } from "../translation.ts";
import { inAndOut } from "./in-and-out.tsx";
import { rows } from "./rows.ts";

export * from "./frame.ts";
export { choice } from "./in-and-out.tsx";
export { rows };

export const boards: Text["boards"] = { "in-and-out": inAndOut, jumble: rows, riddle: rows };
