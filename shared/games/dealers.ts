import { fail, type Result, trusted } from "../api/failure.ts";
import type { Puzzle } from "../engine/model.ts";
import type { Language } from "../words/alphabets.ts";
import type { Dealer, Dealing } from "../words/dealer.ts";
import { FIRST_DAILY, type WordSource } from "../words/word-source.ts";
import { climbDealer } from "./climb/words.ts";
import { inAndOutDealer } from "./in-and-out/words.ts";
import { jumbleDealer } from "./jumble/words.ts";
import { GAME_NAMES, type GameName } from "./registry.ts";
import { riddleDealer } from "./riddle/words.ts";

/** A game whose puzzles always come from its players has `undefined`. */
const DEALERS: { [Name in GameName]: Dealer<Puzzle<Name>> | undefined } = {
  "in-and-out": inAndOutDealer,
  jumble: jumbleDealer,
  riddle: riddleDealer,
  climb: climbDealer,
  spell: undefined,
};

/** The games that have a dealer, and with it a daily, a tab and a command. */
export const DEALT_GAMES: readonly GameName[] = GAME_NAMES.filter((game) => DEALERS[game]);

/** The dealt games that have packs of their own. */
export const PACK_GAMES: readonly GameName[] = GAME_NAMES.filter((game) => DEALERS[game]?.wordsIn);

export function isDealtGame(name: unknown): name is GameName {
  return DEALT_GAMES.includes(name as GameName);
}

export function firstDailyOf(game: GameName): string {
  return DEALERS[game]?.firstDaily ?? FIRST_DAILY;
}

/** The language in which a player of `language` gets the game. */
export function dealtLanguage(game: GameName, language: Language): Language {
  return DEALERS[game]?.languages.includes(language) ? language : "en";
}

/** The game's dealer, or why the game is not dealt in that language. */
export function checkDealt(game: GameName, language: Language): Result<{ dealer: Dealer<Puzzle> }> {
  const dealer = DEALERS[game];
  if (!dealer)
    return fail("invalid-request", { code: "not-one-of", path: "game", choices: [...DEALT_GAMES] });
  return dealer.languages.includes(language)
    ? { ok: true, dealer }
    : fail("invalid-request", { code: "language-not-dealt", language });
}

/** The game and the language must be ones that `checkDealt` accepts. */
export async function deal(
  game: GameName,
  { language = "en", ...dealing }: Dealing & { language?: Language },
): Promise<Puzzle> {
  return trusted(checkDealt(game, language)).dealer.deal(dealing, language);
}

/** The packs of one of `PACK_GAMES`. */
export function sourceOf<Name extends GameName>(
  game: Name,
  language: Language = "en",
): WordSource<Puzzle<Name>> {
  const source = DEALERS[game]?.wordsIn?.(language);
  if (!source) throw new Error(`${game} has no packs`);
  return source;
}
