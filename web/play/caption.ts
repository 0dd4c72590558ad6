import type { WordList } from "../../shared/lists/list.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import type { GameRecord } from "../storage/records.ts";
import { LOCALE, languageName } from "../text/format.ts";
import { lists, shell, play as text } from "../text/messages.ts";

/** A word's language is news when it is not the interface's. */
export function withLanguage(label: string, language: Language): string {
  return language === LOCALE ? label : `${label} · ${languageName(language)}`;
}

/** Where a game came from, in a word or two. */
export function caption({ source, date, level, puzzle }: GameRecord): string {
  return withLanguage(
    date ? text.daily(date) : level ? text.levels[level] : text.sources[source],
    puzzle.language,
  );
}

/** "15 words · Jumble". */
export function describeList({ entries, game, language }: WordList): string {
  return withLanguage(`${lists.words(entries.length)} · ${shell.games[game]}`, language);
}
