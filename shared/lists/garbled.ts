// Text that went through the wrong encoding must be pointed out, since a clue may hold any character.

import { excerpt } from "../api/quote.ts";
import { isLetter, LANGUAGES } from "../words/alphabets.ts";
import type { Row } from "./rows.ts";

/** A byte that could not be read, or UTF-8 that was read as a Windows code page: `Ã©`, `ÄŸ`, `â€™`. */
const DAMAGE = /[\ufffd\x80-\x9f]|[ÂÃ][\xa0-\xbfŸœ–‡‰]|[ÄÅ][±°Ÿž“]|â€/u;
const NOT_ASCII = /[^\0-\x7f]/u;
const PUNCTUATION = "\xa0‘’‚“”„«»–—…•·¿¡°ºª€£§©®×÷½¼¾²³´İ";
/** What the accents of a Mac's code page become in that of Windows. */
const MISPLACED = /\p{Ll}(?=[^\0-\x7f])\p{Lu}|\p{L}[‡ˆ‰‚„•§¿¡]\p{L}/u;
/** Its `ñ` and `ó` become dashes, as in `ni–o` and `coraz—n`, at which a line would be split into word and clue. */
const DASH_IN_WORD = /\p{Ll}[–—]\p{Ll}{1,2}(?![\p{L} ])/u;

function isForeign(character: string): boolean {
  if (!NOT_ASCII.test(character) || PUNCTUATION.includes(character)) return false;
  return !LANGUAGES.some((language) => isLetter(character.toLowerCase(), language));
}

function mark(row: Row, sign: RegExp, line = ""): Row {
  const text = `${row.word} ${row.clue} ${line}`.split(/[ \t]/).find((part) => sign.test(part));
  return text === undefined ? row : { ...row, problem: { code: "garbled", text: excerpt(text) } };
}

export function markDamage(rows: Row[]): Row[] {
  return rows.map((row) => mark(row, DAMAGE));
}

/** For a guessed code page. One sign of a wrong guess puts every character outside ASCII in doubt. */
export function markWrongGuess(rows: Row[], lines: string[]): Row[] {
  const text = rows.map(({ word, clue }) => `${word} ${clue}`).join(" ");
  const lineOf = (row: Row): string => lines[row.line - 1] ?? "";
  const isWrong =
    rows.some((row) => DASH_IN_WORD.test(lineOf(row))) ||
    DAMAGE.test(text) ||
    MISPLACED.test(text) ||
    [...new Set(text)].some(isForeign);
  return isWrong
    ? rows.map((row) => mark(row, NOT_ASCII, /\S*\p{L}[–—]\p{L}\S*/u.exec(lineOf(row).slice(0, 200))?.[0]))
    : rows;
}
