// The packs of a language other than English, whose words are those of its clues.
import { existsSync } from "node:fs";
import { sourceOf } from "../../shared/games/dealers.ts";
import { isLetter } from "../../shared/words/alphabets.ts";
import type { OtherLanguage } from "../../shared/words/language-packs.ts";
import { type Clues, meaningLines, readClues } from "./clues.ts";
import type { FamiliarWord } from "./familiar-words.ts";
import type { LanguageData } from "./language-data.ts";
import { dailiesSource, indexSource, moduleSource } from "./module-source.ts";
import { type Dailies, wordGames } from "./word-games.ts";

const MIN_WORDS = 1200;
const DAYS = 480;
/** Subtitles and news say little of what a child knows, so a word labelled `e` counts as at least this frequent. */
const BEGINNERS_RANK = 1000;

function faultOf(
  word: string,
  clues: Clues,
  language: OtherLanguage,
  data: LanguageData,
): string | undefined {
  if (!/^.{4,10}$/.test(word) || ![...word].every((letter) => isLetter(letter, language)))
    return "is not 4 to 10 letters of the alphabet";
  if (!data.isStem(word)) return "is no stem of the dictionary";
  if (data.profanity.has(word)) return "is listed as profane";
  if (!data.ranks.has(word) && clues.get(word)?.label !== "e")
    return "is not in the frequency list, and not labelled e";
  return undefined;
}

/** Throws, naming each word that may not be dealt. */
export function checkedWords(clues: Clues, language: OtherLanguage, data: LanguageData): FamiliarWord[] {
  const words = [...clues.keys()].sort();
  const faults = words.flatMap((word) => {
    const fault = faultOf(word, clues, language, data);
    return fault ? `"${word}" ${fault}` : [];
  });
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return words.map((word) => {
    const rank = Math.min(
      data.ranks.get(word) ?? Infinity,
      clues.get(word)?.label === "e" ? BEGINNERS_RANK : Infinity,
    );
    // By Zipf's law, the word of rank r is a tenth of all that is said, over r.
    return { word, familiarity: Math.log10(1e8 / rank) };
  });
}

async function keptDailies(language: OtherLanguage, isFresh: boolean): Promise<Dailies> {
  const isNew = isFresh || !existsSync(new URL(`../../shared/packs/${language}/index.ts`, import.meta.url));
  const table = (game: keyof Dailies): Promise<string[]> | string[] =>
    isNew ? Array(DAYS).fill("") : sourceOf(game, language).dailies();
  return { "in-and-out": await table("in-and-out"), jumble: await table("jumble") };
}

/** The source of each module of `shared/packs/LL`, by file name. Its committed dailies are kept, unless `isFresh`. */
export async function languageModules(
  language: OtherLanguage,
  data: LanguageData,
  isFresh = false,
): Promise<Record<string, string>> {
  const clues = readClues(language);
  const words = checkedWords(clues, language, data);
  const { modules, jumbles, dailies, dealt } = wordGames(
    words,
    clues,
    data,
    await keptDailies(language, isFresh),
  );
  if (jumbles.length < MIN_WORDS)
    throw new Error(`Jumble has ${jumbles.length} words, and needs ${MIN_WORDS}`);
  return {
    ...modules,
    "index.ts": indexSource(dailies["in-and-out"]),
    "jumble-dailies.ts": dailiesSource(dailies.jumble),
    "meanings.ts": moduleSource({ meanings: meaningLines(dealt, clues) }),
  };
}
