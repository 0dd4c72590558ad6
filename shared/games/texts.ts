import type { TypesOf, View } from "../engine/model.ts";
import type { GameText } from "./game-text.ts";
import { inAndOutText } from "./in-and-out/text.ts";
import { jumbleText } from "./jumble/text.ts";
import type { GameName } from "./names.ts";
import { riddleText } from "./riddle/text.ts";

type AnyText = GameText<View, TypesOf["move"]>;

const TEXTS: Record<GameName, AnyText> = {
  "in-and-out": inAndOutText,
  jumble: jumbleText,
  riddle: riddleText,
};

export function textOf(game: GameName): AnyText {
  return TEXTS[game];
}
