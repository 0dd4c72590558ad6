import type { Controls } from "../../session/session.ts";
import { type RowInput, rowControls } from "../row/controls.ts";
import type { RowHand } from "../row/hand.ts";

export const controls: Controls<"riddle", RowHand, RowInput> = {
  ...rowControls<"riddle">(
    ({ view }) => view.rows,
    (row, play) => ({ row, ...play }),
  ),
  targetOf: ({ row }) => ({ row }),
};
