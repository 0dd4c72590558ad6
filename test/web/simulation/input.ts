import { controls as climb } from "../../../web/boards/climb/controls.ts";
import { controls as inAndOut } from "../../../web/boards/in-and-out/controls.ts";
import { controls as jumble } from "../../../web/boards/jumble/controls.ts";
import { controls as riddle } from "../../../web/boards/riddle/controls.ts";

export const CONTROLS = { "in-and-out": inAndOut, jumble, riddle, climb };

let lastPress = 0;

/** A key of In And Out, pressed too long after the last to be a bounce. */
export function press(letter) {
  lastPress += 1000;
  return { letter, at: lastPress };
}
