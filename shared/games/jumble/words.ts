import { LANGUAGES } from "../../words/alphabets.ts";
import { type PackDealer, packDealer } from "../../words/dealer.ts";
import { wordsInLanguage } from "../../words/language-packs.ts";
import { dailyTable, type WordSource } from "../../words/word-source.ts";
import type { JumblePuzzle } from "./rules.ts";

const jumbleWords: WordSource<JumblePuzzle> = {
  pack: () => import("../../packs/jumble.ts"),
  ...dailyTable(
    1524,
    [
      () => import("../../packs/jumble-dailies-1.ts"),
      () => import("../../packs/jumble-dailies-2.ts"),
      () => import("../../packs/jumble-dailies-3.ts"),
      () => import("../../packs/jumble-dailies-4.ts"),
      () => import("../../packs/jumble-dailies-5.ts"),
    ],
    1100,
  ),
  unpack(entry) {
    const [word = "", scramble = ""] = entry.split(" ");
    return { game: "jumble", language: "en", word, scramble };
  },
};

export const jumbleDealer: PackDealer<JumblePuzzle> = packDealer(LANGUAGES, (language) =>
  wordsInLanguage("jumble", jumbleWords, language),
);
