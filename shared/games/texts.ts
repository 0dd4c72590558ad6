import { printable } from "../api/quote.ts";
import type { View } from "../engine/model.ts";
import { isObject } from "../engine/shape.ts";
import { climbText } from "./climb/text.ts";
import type { GameText } from "./game-text.ts";
import { inAndOutText } from "./in-and-out/text.ts";
import { jumbleText } from "./jumble/text.ts";
import type { GameName, TypesOf } from "./registry.ts";
import { riddleText } from "./riddle/text.ts";
import { spellText } from "./spell/text.ts";

type AnyText = GameText<View, TypesOf["move"]>;

const TEXTS: Record<GameName, AnyText> = {
  "in-and-out": inAndOutText,
  jumble: jumbleText,
  riddle: riddleText,
  climb: climbText,
  spell: spellText,
};

export function textOf(game: GameName): AnyText {
  return TEXTS[game];
}

/** The game whose move is due, with its view: that game itself, unless it is made of others. */
export function gameInPlay(game: GameName, view: View): { game: GameName; view: View } {
  return textOf(game).currentWord?.(view) ?? { game, view };
}

/** A puzzle's or a view's `rows`, where a game of several words keeps them. Other games have none. */
export function wordRows(whole: object): Record<string, unknown>[] {
  return "rows" in whole && Array.isArray(whole.rows) ? whole.rows.filter(isObject) : [];
}

function clueLine(title: string, word: object): string[] {
  return "clue" in word ? [`${title}: ${word.clue ?? "there is none for this word"}`] : [];
}

/** The board and its clues, for the terminal and `text/plain`. */
export function boardWithClues(game: GameName, view: View): string {
  return [
    ...textOf(game).board(view).split("\n"),
    ...clueLine("Clue", gameInPlay(game, view).view),
    ...wordRows(view).flatMap((row, index) => clueLine(`Clue for row ${index}`, row)),
  ]
    .map(printable)
    .join("\n");
}
