import type { ShapedRules } from "../engine/model.ts";
import { inAndOut } from "./in-and-out/rules.ts";
import { inAndOutShapes } from "./in-and-out/shapes.ts";
import { jumble } from "./jumble/rules.ts";
import { jumbleShapes } from "./jumble/shapes.ts";
import type { GameName } from "./names.ts";
import { riddle } from "./riddle/rules.ts";
import { riddleShapes } from "./riddle/shapes.ts";

const RULES: Record<GameName, ShapedRules> = {
  "in-and-out": { ...inAndOut, shapes: inAndOutShapes },
  jumble: { ...jumble, shapes: jumbleShapes },
  riddle: { ...riddle, shapes: riddleShapes },
};

export function rulesOf(game: GameName): ShapedRules {
  return RULES[game];
}
