import { fail, type Result } from "../api/failure.ts";
import type { Puzzle } from "../engine/model.ts";
import { usualAccents } from "../games/in-and-out/accents.ts";
import { inAndOutWords } from "../games/in-and-out/words.ts";
import { jumbleWords } from "../games/jumble/words.ts";
import type { GameName } from "../games/names.ts";
import { riddleWords } from "../games/riddle/words.ts";
import type { Language } from "./alphabets.ts";
import { type GamePacks, packsOf } from "./language-packs.ts";
import { dealtLanguage, isWordGame, type WordSource } from "./word-source.ts";

const SOURCES: { [Name in GameName]: WordSource<Puzzle<Name>> } = {
  "in-and-out": inAndOutWords,
  jumble: jumbleWords,
  riddle: riddleWords,
};

export function checkDealt(game: GameName, language: Language): Result<unknown> {
  return dealtLanguage(game, language) === language
    ? { ok: true }
    : fail("invalid-request", { code: "language-not-dealt", language });
}

export function sourceOf<Name extends GameName>(
  game: Name,
  language: Language = "en",
): WordSource<Puzzle<Name>> {
  const english = SOURCES[game];
  if (!isWordGame(game) || language === "en") return english;
  const packs = async (): Promise<GamePacks> => (await packsOf(language)).games[game];
  const dailies = async (): Promise<string[]> => (await (await packs()).dailies()).dailies;
  return {
    pack: async () => (await packs()).pack(),
    dailies,
    dailyOn: (day) => dailies().then((table) => table[day % table.length] ?? ""),
    unpack: (entry) => ({ ...english.unpack(entry), language, ...usualAccents(game, language) }),
  };
}
