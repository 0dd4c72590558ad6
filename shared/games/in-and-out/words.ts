import { LANGUAGES } from "../../words/alphabets.ts";
import { type PackDealer, packDealer } from "../../words/dealer.ts";
import { wordsInLanguage } from "../../words/language-packs.ts";
import { dailyTable, type WordSource } from "../../words/word-source.ts";
import type { InAndOutPuzzle } from "./rules.ts";

export const DAILY_DAYS = 1100;

export const inAndOutWords: WordSource<InAndOutPuzzle> = {
  pack: () => import("../../packs/in-and-out.ts"),
  ...dailyTable(DAILY_DAYS, [
    () => import("../../packs/in-and-out-dailies-1.ts"),
    () => import("../../packs/in-and-out-dailies-2.ts"),
    () => import("../../packs/in-and-out-dailies-3.ts"),
    () => import("../../packs/in-and-out-dailies-4.ts"),
    () => import("../../packs/in-and-out-dailies-5.ts"),
    () => import("../../packs/in-and-out-dailies-6.ts"),
  ]),
  unpack: (word) => ({ game: "in-and-out", language: "en", word }),
};

export const inAndOutDealer: PackDealer<InAndOutPuzzle> = packDealer(LANGUAGES, (language) =>
  wordsInLanguage("in-and-out", inAndOutWords, language),
);
