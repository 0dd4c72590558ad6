import type { Language } from "../words/alphabets.ts";

export type JsonType = "integer" | "boolean" | "string" | "list" | "object";
export type TextField = "clue" | "question" | "answer" | "title" | "written";

/** Why a group no longer takes a token. */
export type Revocation = "removed" | "left" | "replaced";

/** No parameters. */
type None = Record<never, never>;

/**
 * These reasons say where in a larger value their cause lies. They are shown as a JSON path, which is not translated.
 */
interface Paths {
  "in-move": { index: number; cause: Reason };
  "in-row": { index: number; cause: Reason };
  "in-step": { index: number; cause: Reason };
  "in-answer": { cause: Reason };
  "in-game": { index: number; cause: Reason };
  "in-result": { index: number; cause: Reason };
  "in-entry": { index: number; cause: Reason };
  "in-list": { index: number; cause: Reason };
  "in-puzzle": { index: number; cause: Reason };
  "in-name": { index: number; cause: Reason };
}

/**
 * Each cause of a failure, with its parameters. They are plain JSON and reach players, so none may hold anything
 * hidden, and one that echoes input goes through `excerpt`. The API sends them: a released code keeps its meaning.
 */
export interface Reasons extends Paths {
  // The form of a value. A path reads `puzzle.rows[2].word`.
  missing: { path: string };
  "wrong-type": { path: string; wanted: JsonType };
  "not-one-of": { path: string; choices: string[]; neededBy?: string };
  "list-too-long": { path: string; max: number };
  "unknown-field": { path: string; field: string };

  // Words and puzzles.
  "not-in-alphabet": { character: string; language: Language };
  "not-in-any-alphabet": { character: string };
  "mixed-alphabets": { text: string };
  "ambiguous-language": { text: string; readings: { word: string; language: Language }[] };
  "word-length": { max: number; length: number };
  "stray-separator": { character: string };
  "control-character": { field: TextField; character: string };
  "text-too-long": { field: TextField; max: number; length: number };
  "scramble-letters": { scramble: string };
  "scramble-is-word": None;
  "question-empty": None;
  "row-count": { min: number; max: number; count: number };
  "answer-length": { max: number; length: number };
  "circled-slots": { last: number };
  "circled-letters": None;
  "letters-uncovered": { letters: string[] };
  "answer-has-digits": None;
  "row-repeated": { word: string };
  "row-gives-answer": { word: string };
  "row-not-needed": { word: string };
  "step-count": { max: number; count: number };

  // Moves. `last` is the highest number that would do.
  "game-over": { status: "won" | "lost" };
  "move-limit": { max: number };
  "not-one-letter": { text: string };
  "tray-empty": None;
  "no-such-letter": { from: number; last: number };
  "no-such-slot": { to: number; last: number };
  "slot-filled": { to: number };
  "guess-length": { wanted: number; length: number };
  "guess-contradicts": { slot: number; letter: string };
  "no-such-row": { row: number; last: number };
  "row-solved": { row: number };
  "answer-tray-empty": None;
  "move-of-other-game": { game: "in-and-out" | "jumble" };

  // Hints.
  "clue-used": None;
  "reveals-used": None;
  "word-solved": None;
  "last-place": None;
  "last-life": None;
  "no-clues-left": None;
  "answer-has-no-hints": None;
  "no-such-hint-row": { last: number };

  // Dailies and dealing.
  "not-a-date": { text: string };
  "no-such-day": { date: string };
  "before-first-daily": { date: string; first: string };
  "date-not-begun": { date: string };
  "not-that-daily": { date: string };
  "daily-has-no-level": None;
  "language-not-dealt": { language: Language };

  // Games on the server.
  "game-not-found": None;
  "id-taken": None;
  "base-past-end": { base: number; count: number };
  "move-differs": { index: number; position: number };
  "daily-quota": None;
  "too-many-games": { max: number };

  // Seats, in races and groups.
  "name-character": { character: string };
  "name-invisible": None;
  "name-too-long": { max: number };
  "token-missing": None;
  "token-unknown": { revoked?: Revocation };
  "no-such-seat": { seat: number };

  // Races.
  "race-not-found": None;
  "race-started": None;
  "race-closed": None;
  "race-full": { max: number };
  "not-your-seat": None;
  "not-host": { host: number };
  "too-few-players": { min: number };
  "race-not-started": None;
  "race-counting-down": { startsAt: string };
  "race-has-no-hints": None;
  "race-not-over": None;
  "host-only": None;
  "not-maker": None;
  "host-has-no-seat": None;
  "not-in-round": None;
  "players-still-here": None;
  "not-a-party": None;
  "seats-taken": { count: number };
  "too-few-words": { rounds: number; words: number };

  // A race's sockets.
  "message-too-long": { max: number };
  "message-unknown": None;
  "token-repeated": None;
  "seat-sockets-full": { max: number };
  "race-sockets-full": { max: number };

  // Players and codes.
  "player-not-found": None;
  "player-deleted": None;
  "player-moved": { into: string };
  "player-full": { megabytes: number };
  "other-origin": None;
  "player-changed": None;
  "move-direction": None;
  "code-unknown": None;

  // Groups.
  "title-invisible": None;
  "title-too-long": { max: number };
  "group-not-found": { deleted?: true };
  "group-closed": { revoked?: Revocation };
  "token-taken": None;
  "group-full": { max: number };
  "not-owner": None;
  "not-seated": None;
  "result-unfinished": None;
  "result-too-late": { date: string; days: number };

  // Classes.
  "not-a-class": None;
  "no-such-list": None;
  "class-full": { max: number };
  "due-before-opens": None;
  "mend-not-in-list": { word: string };
  "name-taken": None;
  "card-needed": None;
  "seat-full": { max: number };
  "not-a-pupil": None;

  // Lists.
  "entry-count": { max: number; count: number };
  "word-repeated": { word: string };
  "not-in-list": None;
  "bad-saved-list": None;

  // Reading a list from text or a file.
  "no-words": None;
  "too-much-text": { max: number };
  "too-many-lines": { max: number };
  "line-too-long": { line: number; max: number };
  "file-workbook": None;
  "file-not-text": None;
  "word-missing": None;
  "extra-cells": { text: string };
  "too-long-for-jumble": { max: number; length: number };
  "quote-unclosed": None;
  garbled: { text: string };

  // A saved game: in an export, a link or a player's sync.
  "scramble-missing": None;
  "finish-disagrees": None;
  "bad-game-id": None;
  "bad-game-date": None;
  "stray-game-date": None;
  "bad-game-time": None;
  "bad-game-seconds": { max: number };

  // Exports and links, which only the app reads.
  "file-too-large": { megabytes: number };
  "file-empty": None;
  "file-unreadable": None;
  "file-not-json": None;
  "file-newer": None;
  "file-incomplete": None;
  "not-an-export": None;
  "reader-missing": None;
  "in-exported-game": { index: number; cause: Reason };
  "in-exported-list": { index: number; cause: Reason };
  "id-of-another-puzzle": None;
  "games-unreadable": None;
  "import-cut-short": { added: number };
  "link-newer": None;
  "link-damaged": None;
}

export type Reason = { [Code in keyof Reasons]: { code: Code } & Reasons[Code] }[keyof Reasons];

type Describe = (reason: Reason) => string;
type Sentences = { [Code in keyof Reasons]: (parameters: Reasons[Code], describe: Describe) => string };

/** A language's sentence for every reason. `describe` words a cause within one. */
export type Catalogue = Omit<Sentences, keyof Paths>;

/** `colon` stands between a path and its cause. */
export function describeWith(catalogue: Catalogue, colon = ": "): Describe {
  const under = (path: string, cause: Reason): string => path + colon + describe(cause);
  const sentences: Sentences = {
    ...catalogue,
    "in-move": ({ index, cause }) => under(`moves[${index}]`, cause),
    "in-row": ({ index, cause }) => under(`rows[${index}]`, cause),
    "in-step": ({ index, cause }) => under(`steps[${index}]`, cause),
    "in-answer": ({ cause }) => under("answer", cause),
    "in-game": ({ index, cause }) => under(`games[${index}]`, cause),
    "in-result": ({ index, cause }) => under(`results[${index}]`, cause),
    "in-entry": ({ index, cause }) => under(`list.entries[${index}]`, cause),
    "in-name": ({ index, cause }) => under(`names[${index}]`, cause),
    "in-puzzle": ({ index, cause }) => under(`puzzles[${index}]`, cause),
    "in-list": ({ index, cause }) => under(`lists[${index}]`, cause),
  };
  const describe = <Code extends keyof Reasons>(reason: { code: Code } & Reasons[Code]): string =>
    sentences[reason.code](reason, describe);
  return describe;
}
