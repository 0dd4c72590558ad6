import type { Level } from "../engine/rules.ts";
import { usualAccents } from "../games/in-and-out/accents.ts";
import type { Language } from "./alphabets.ts";
import type { WordSource } from "./word-source.ts";

export type OtherLanguage = Exclude<Language, "en">;

/** The games that have packs in every language. The riddle has none, since puns do not translate. */
export type WordGame = "in-and-out" | "jumble";

export interface GamePacks {
  pack(): Promise<Record<Level, string[]>>;
  /** One entry a day from the first daily's date, and then the same again. */
  dailies(): Promise<{ dailies: string[] }>;
}

/** What `packs/LL/index.ts` exports. It holds the first board's dailies itself, and loads the rest on demand. */
export interface LanguagePacks {
  games: Record<WordGame, GamePacks>;
  meanings(): Promise<{ meanings: string[] }>;
}

/** Bundlers take every folder that fits the template, so a new language needs no line here. */
export function packsOf(language: OtherLanguage): Promise<LanguagePacks> {
  return import(`../packs/${language}/index.ts`);
}

/** A game's words in any language. Each language's entries have the form of the English ones. */
export function wordsInLanguage<Puzzle>(
  game: WordGame,
  english: WordSource<Puzzle>,
  language: Language,
): WordSource<Puzzle> {
  if (language === "en") return english;
  const packs = async (): Promise<GamePacks> => (await packsOf(language)).games[game];
  const dailies = async (): Promise<string[]> => (await (await packs()).dailies()).dailies;
  return {
    pack: async () => (await packs()).pack(),
    dailies,
    dailyOn: (day) => dailies().then((table) => table[day % table.length] ?? ""),
    unpack: (entry) => ({ ...english.unpack(entry), language, ...usualAccents(game, language) }),
  };
}
