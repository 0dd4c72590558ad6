// Importing this file gives the referee every game's rules. Whatever can bring in a puzzle of any game imports it: the
// parsers, the app's disk, and its boards.
import { climb } from "./climb/rules.ts";
import { inAndOut } from "./in-and-out/rules.ts";
import { jumble } from "./jumble/rules.ts";
import { registerRules } from "./registry.ts";
import { riddle } from "./riddle/rules.ts";
import { spell } from "./spell/rules.ts";

registerRules({ "in-and-out": inAndOut, jumble, riddle, climb, spell });
