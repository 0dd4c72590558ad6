import { type Failure, fail, type Result } from "../api/failure.ts";
import { excerpt } from "../api/quote.ts";
import type { Reason, TextField } from "../api/reasons.ts";
import type { Fields } from "../engine/shape.ts";
import {
  clipped,
  fold,
  isLetter,
  LANGUAGES,
  type Language,
  MAX_RAW_LENGTH,
  notInAlphabet,
} from "./alphabets.ts";
import { isSeparator, lettersOf, straighten } from "./phrase.ts";

const MAX_TEXT = 200;
/** The most letters in a word, unless its game has room for fewer. */
export const MAX_LETTERS = 45;
/** With this limit, the largest list still fits in one request. */
export const MAX_WRITTEN = 80;

/** The first language whose alphabet holds the word, and also the letters that will be played against it. */
export function detectLanguage(word: string, letters = ""): Result<{ language: Language }> {
  const spelling = lettersOf(straighten(clipped(word.trim())));
  const all = clipped(spelling + letters);
  const fitting = LANGUAGES.filter((language) => !notInAlphabet(all, language));
  const [language] = fitting;
  if (!language) {
    const foreign = [...all.normalize("NFC")].find((character) =>
      LANGUAGES.every((each) => !isLetter(fold(character, each), each)),
    );
    const wordFits = LANGUAGES.some((each) => !notInAlphabet(spelling, each));
    return fail(
      "invalid-word",
      foreign
        ? { code: "not-in-any-alphabet", character: excerpt(foreign) }
        : { code: "mixed-alphabets", text: excerpt(wordFits ? all : spelling) },
    );
  }
  const rival = fitting.find((other) => fold(word, other) !== fold(word, language));
  if (language !== "en" && rival) {
    const readings = [language, rival].map((each) => ({ word: excerpt(fold(word, each)), language: each }));
    return fail("invalid-word", { code: "ambiguous-language", text: excerpt(word.trim()), readings });
  }
  return { ok: true, language };
}

/** What a game takes as its word. */
export interface WordLimits {
  /** Separators do not count. */
  maxLetters: number;
  phrases: boolean;
}

function refusePhrase(phrase: string, language: Language): Reason | undefined {
  const characters = [...phrase];
  const foreign = characters.find((each) => !isSeparator(each) && !isLetter(each, language));
  if (foreign) return { code: "not-in-alphabet", character: excerpt(foreign), language };
  const strays = characters.filter(
    (each, at) =>
      isSeparator(each) && [characters[at - 1], characters[at + 1]].some((next) => isSeparator(next ?? " ")),
  );
  // Of a space and a mark side by side, the mark is the one that can be seen in a message.
  const character = strays.find((each) => each !== " ") ?? strays[0];
  return character ? { code: "stray-separator", character } : undefined;
}

function parseWord(
  input: string,
  { maxLetters, phrases }: WordLimits,
  given: Language | undefined,
): Result<{ word: string; language: Language }> {
  const { length } = input.trim();
  if (length > MAX_TEXT) return fail("invalid-word", { code: "word-length", max: maxLetters, length });
  const detected = given ? ({ ok: true, language: given } as const) : detectLanguage(input);
  if (!detected.ok) return detected;
  const { language } = detected;
  const word = straighten(fold(input, language));
  const refusal = phrases ? refusePhrase(word, language) : notInAlphabet(input, language);
  if (refusal) return fail("invalid-word", refusal);
  const letters = lettersOf(word).length;
  if (letters < 1 || letters > maxLetters) {
    return fail("invalid-word", { code: "word-length", max: maxLetters, length: letters });
  }
  return { ok: true, word, language };
}

/** A clue or a question: one line of free text. */
export function parseText(field: TextField, input: string, max = MAX_TEXT): Result<{ text: string }> {
  const tooLong = (length: number): Failure =>
    fail("invalid-request", { code: "text-too-long", field, max, length });
  const line = input.trim().split(/\s+/, MAX_RAW_LENGTH).join(" ");
  if (line.length > MAX_RAW_LENGTH) return tooLong(input.length);
  const text = line.normalize("NFC");
  // These could rewrite a terminal's screen, or do not survive being stored as UTF-8.
  const control = /[\p{Cc}\p{Cs}]/u.exec(text);
  if (control)
    return fail("invalid-request", { code: "control-character", field, character: excerpt(control[0]) });
  const { length } = [...text];
  return length > max ? tooLong(length) : { ok: true, text };
}

export interface WordInput {
  word: string;
  language?: Language;
  written?: string;
  clue?: string;
}

export interface CluedWord {
  language: Language;
  word: string;
  /** The text as its author typed it, where that differs from `word`. */
  written?: string;
  clue?: string;
}

export const CLUED_WORD: Fields = { word: "string", "written?": "string", "clue?": "string" };

export function parseCluedWord(input: WordInput, limits: WordLimits): Result<{ parsed: CluedWord }> {
  const read = parseWord(input.word, limits, input.language);
  if (!read.ok) return read;
  const clue = parseText("clue", input.clue ?? "");
  if (!clue.ok) return clue;
  const given = parseText("written", input.written ?? "", MAX_WRITTEN);
  if (!given.ok) return given;
  const { language, word } = read;
  const written = given.text !== word && given.text;
  return {
    ok: true,
    parsed: { language, word, ...(written && { written }), ...(clue.text && { clue: clue.text }) },
  };
}
