import { type PackDealer, packDealer } from "../../words/dealer.ts";
import { dailyTable, type WordSource } from "../../words/word-source.ts";
import type { RiddlePuzzle } from "./rules.ts";

export const riddleWords: WordSource<RiddlePuzzle> = {
  pack: () => import("../../packs/riddle.ts"),
  ...dailyTable(
    790,
    [
      () => import("../../packs/riddle-dailies-1.ts"),
      () => import("../../packs/riddle-dailies-2.ts"),
      () => import("../../packs/riddle-dailies-3.ts"),
    ],
    732,
  ),
  packIsDailies: true,
  unpack(entry) {
    const [question = "", answer = "", ...rows] = entry.split("|");
    return {
      game: "riddle",
      language: "en",
      question,
      answer,
      rows: rows.map((row) => {
        const [word = "", scramble = "", circled = ""] = row.split(" ");
        return { word, scramble, circled: [...circled].map(Number) };
      }),
    };
  },
};

/** Puns do not translate, so riddles are dealt in English alone. */
export const riddleDealer: PackDealer<RiddlePuzzle> = packDealer(["en"], () => riddleWords);
