import { ALPHABETS, fold, isLetter, LANGUAGES, type Language } from "./alphabets.ts";
import { fail, quote, type Result } from "./failure.ts";

const MAX_TEXT = 200;

function strayCharacter(input: string, language: Language): string | undefined {
  return [...fold(input, language)].find((character) => !isLetter(character, language));
}

/** Names the first character that keeps `input` out of the language's alphabet. */
export function notInAlphabet(input: string, language: Language): string | undefined {
  const stray = strayCharacter(input, language);
  return stray && `${quote(stray)} is not a letter of the ${ALPHABETS[language].name} alphabet`;
}

/** The first language whose alphabet holds the word, and also the letters that will be played against it. */
export function detectLanguage(word: string, letters = ""): Result<{ language: Language }> {
  const all = word.trim() + letters;
  const fitting = LANGUAGES.filter((language) => !strayCharacter(all, language));
  const [language] = fitting;
  if (!language) {
    const foreign = [...all.normalize("NFC")].find((character) =>
      LANGUAGES.every((each) => !isLetter(fold(character, each), each)),
    );
    const cause = foreign ? `${quote(foreign)} is not a letter` : `${quote(all)} does not fit any one`;
    return fail("invalid-word", `${cause} of the alphabets ${LANGUAGES.join(", ")}`);
  }
  const rival = fitting.find((other) => fold(word, other) !== fold(word, language));
  if (language !== "en" && rival) {
    const readings = `${quote(fold(word, language))} (${language}) or ${quote(fold(word, rival))} (${rival})`;
    return fail("invalid-word", `${quote(word.trim())} could be ${readings}: give its language`);
  }
  return { ok: true, language };
}

function parseWord(
  input: string,
  maxLetters: number,
  given: Language | undefined,
): Result<{ word: string; language: Language }> {
  const detected = given ? ({ ok: true, language: given } as const) : detectLanguage(input);
  if (!detected.ok) return detected;
  const { language } = detected;
  const stray = notInAlphabet(input, language);
  if (stray) return fail("invalid-word", stray);
  const word = fold(input, language);
  if (word.length < 1 || word.length > maxLetters) {
    return fail("invalid-word", `The word must have 1 to ${maxLetters} letters, and has ${word.length}`);
  }
  return { ok: true, word, language };
}

/** A clue or a question: one line of free text. */
export function parseText(name: string, input: string): Result<{ text: string }> {
  const text = input.normalize("NFC").replace(/\s+/g, " ").trim();
  // These could rewrite a terminal's screen, or do not survive being stored as UTF-8.
  const control = /[\p{Cc}\p{Cs}]/u.exec(text);
  if (control) return fail("invalid-request", `The ${name} holds the control character ${quote(control[0])}`);
  const { length } = [...text];
  if (length > MAX_TEXT) {
    return fail("invalid-request", `The ${name} may have ${MAX_TEXT} characters, and has ${length}`);
  }
  return { ok: true, text };
}

export interface CluedWord {
  language: Language;
  word: string;
  clue?: string;
}

export function parseCluedWord(
  input: { word: string; language?: Language; clue?: string },
  maxLetters: number,
): Result<{ parsed: CluedWord }> {
  const read = parseWord(input.word, maxLetters, input.language);
  if (!read.ok) return read;
  const clue = parseText("clue", input.clue ?? "");
  if (!clue.ok) return clue;
  return {
    ok: true,
    parsed: { language: read.language, word: read.word, ...(clue.text && { clue: clue.text }) },
  };
}
