import "./all-rules.ts";
import type { Puzzle } from "../engine/model.ts";
import type { Parser, Shapes } from "../engine/rules.ts";
import { climbParser } from "./climb/parse.ts";
import { inAndOutParser } from "./in-and-out/parse.ts";
import { jumbleParser } from "./jumble/parse.ts";
import type { GameName } from "./registry.ts";
import { riddleParser } from "./riddle/parse.ts";
import { spellParser } from "./spell/parse.ts";

const PARSERS: { [Name in GameName]: Parser<Puzzle<Name>> } = {
  "in-and-out": inAndOutParser,
  jumble: jumbleParser,
  riddle: riddleParser,
  climb: climbParser,
  spell: spellParser,
};

export function parserOf(game: GameName): Parser<Puzzle> {
  return PARSERS[game];
}

export function shapesOf(game: GameName): Shapes {
  return PARSERS[game].shapes;
}
