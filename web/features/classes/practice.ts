// A pupil's own words to practise, from the class's lists.

import type { Entry, ListKind } from "../../../shared/lists/list.ts";
import { isListPuzzle } from "../../../shared/lists/ways.ts";
import { type Attempt, wentWell, wordsToPractise } from "../../../shared/words/practice.ts";
import { openListsNote, practiceNote } from "../../storage/class-notes.ts";
import { gameOf } from "../../storage/games.ts";
import { readHomework } from "../../storage/homework.ts";
import type { GameRecord, Membership, Run } from "../../storage/records.ts";
import { gameIdOf, homeworkSeed, PRACTICE, presentSteps, pupilRunId } from "../../storage/runs.ts";
import type { Transaction } from "../../storage/transaction.ts";

const ROUND = 10;
/** Practice draws on this many of the newest lists, which is about one term. */
const RECENT_LISTS = 12;
const KEPT_GAMES = 500;

type Source = ListKind & { showClues: boolean; entry: Entry };

export type Round = Omit<Run["list"], "title">;

/** A word is practised in its list's game and language, so its key includes both. */
function nameOf({ game, language }: Pick<GameRecord["puzzle"], "game" | "language">, word: string): string {
  return `${game} ${language} ${word}`;
}

/** Returns the words that have been due longest, all of one game and language, or undefined if none is due. */
export async function readRound(transaction: Transaction, pupil: Membership): Promise<Round | undefined> {
  const lists = (await openListsNote(`${pupil.id}`).read(transaction)).slice(-RECENT_LISTS);
  const sources = new Map<string, Source>();
  const attempts: Attempt[] = [];
  const games: GameRecord[] = [];
  for (const homework of await Promise.all(lists.map(({ id }) => readHomework(transaction, pupil, id)))) {
    if (!homework) continue;
    const { list, seed, finished, done } = homework;
    const { game, language, showClues } = list;
    for (const entry of list.entries) {
      const word = nameOf(list, entry.word);
      sources.set(word, { game, language, showClues, entry });
      const own = finished.find(({ id }) => id === gameIdOf(entry.word, seed));
      const { score, on = "" } = done.find((each) => each.word === entry.word) ?? {};
      if (score?.mended) continue;
      if (own) games.push(own);
      else if (score) attempts.push({ word, date: on, wentWell: wentWell({ game, ...score }) });
    }
  }
  games.push(...(await transaction.getMany("games", await practiceNote(pupil.key).read(transaction))));
  for (const record of games) {
    const { puzzle, finished } = record;
    if (!finished || !isListPuzzle(puzzle)) continue;
    const outcome = { ...gameOf(record), game: puzzle.game };
    attempts.push({ word: nameOf(puzzle, puzzle.word), date: finished.date, wentWell: wentWell(outcome) });
  }
  const waiting = wordsToPractise(attempts.sort((one, other) => one.date.localeCompare(other.date))).flatMap(
    ({ missed }) => sources.get(missed.word) ?? [],
  );
  const [first] = waiting;
  if (!first) return undefined;
  const { game, language, showClues } = first;
  const alike = waiting.filter((each) => each.game === game && each.language === language);
  return { game, language, showClues, entries: alike.slice(0, ROUND).map(({ entry }) => entry) };
}

/** Creates the run for a round of practice, and records its games as the pupil's. */
export async function dealRound(
  transaction: Transaction,
  { id = "", key, name = "" }: Membership,
  list: Run["list"],
  randomId: string,
): Promise<Run> {
  const seed = homeworkSeed(key, PRACTICE);
  const run = {
    id: pupilRunId(seed),
    list,
    seed: `${seed} ${randomId}`,
    done: 0,
    pupil: { group: id, name },
  };
  const ids = presentSteps(run).map((step) => step.id);
  await practiceNote(key).change(transaction, (earlier) => [...earlier, ...ids].slice(-KEPT_GAMES));
  return run;
}
