// The lists that come with the app, in any language and for a reader of any language.
import { fold, LANGUAGES, type Language } from "../words/alphabets.ts";
import type { Entry, WordList } from "./list.ts";
import { THEMES } from "./themed-words.ts";
import { playedWord } from "./written.ts";

function cellOf(line: string, language: Language): string {
  return line.split("|")[LANGUAGES.indexOf(language)] ?? "";
}

function entryOf([, picture, words = "", clues = ""]: string[], language: Language, reader: Language): Entry {
  const written = cellOf(words, language);
  const word = playedWord(written, language);
  const translation = cellOf(words, reader);
  // A translation that is spelled like the word, as `Pizza` is, would give it away.
  const isAlike = playedWord(fold(translation, reader), "en") === playedWord(word, "en");
  const clue = `${picture} ${isAlike ? cellOf(clues, reader) : translation}`;
  return { word, ...(written !== word && { written }), clue };
}

/** The words are in `language`, and the titles and clues in the `reader`'s. Each list is as `parseList` keeps it. */
export function themedLists(language: Language, reader: Language): WordList[] {
  return THEMES.map(({ title, game, words }) => ({
    title: cellOf(title, reader),
    game,
    language,
    showClues: true,
    entries: Array.from(words.matchAll(/(\S+) (.+)\n(.+)/g), (match) => entryOf(match, language, reader)),
  }));
}
