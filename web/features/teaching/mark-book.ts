// A class's results as its teacher reads them.
import type { WordList } from "../../../shared/lists/list.ts";
import type { Marks } from "../../../shared/people/class.ts";
import { type Member, type Score, TOP_POINTS } from "../../../shared/people/group.ts";
import { hasTwin } from "../../../shared/people/seat.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { LOCALE } from "../../text/format.ts";
import { groups, teaching as text } from "../../text/messages.ts";
import type { Rows } from "./spreadsheet.ts";

export interface Pupil {
  seat: number;
  name: string;
  hasTwin: boolean;
}

export interface PupilLine extends Pupil {
  /** In the order of the book's words. */
  scores: (Score | undefined)[];
  played: number;
  points: number;
}

export interface WordLine {
  /** The word as it is displayed. */
  word: string;
  /** It is undefined for a word that nobody has played. Such words come last. */
  average: number | undefined;
  /** How many pupils lost points on it. */
  missed: number;
  /** Its wrong spellings, each with the number of pupils who typed it, and the commonest first. */
  tries: [string, number][];
}

/** One list's results: pupils by name, and words with the hardest first. */
export interface MarkBook {
  words: WordLine[];
  pupils: PupilLine[];
}

export function byName<Named extends Omit<Pupil, "hasTwin">>(members: Named[]): (Named & Pupil)[] {
  return members
    .map((member) => ({ ...member, hasTwin: hasTwin(member, members) }))
    .sort(
      (one, other) => one.name.localeCompare(other.name, LOCALE, { numeric: true }) || one.seat - other.seat,
    );
}

/** Returns the name as plain text, with the seat's number if two pupils share it. */
export function plainName({ name, seat, hasTwin }: Pupil): string {
  return hasTwin ? `${name} ${groups.twin(seat)}` : name;
}

/** `hasOwn` is needed because a word may be `constructor`. */
function scoreFor({ results }: Member, word: string): Score | undefined {
  return Object.hasOwn(results, word) ? results[word] : undefined;
}

function sumOf(scores: (Score | undefined)[]): { played: number; points: number } {
  const points = scores.flatMap((score) => score?.points ?? []);
  return { played: points.length, points: points.reduce((sum, each) => sum + each, 0) };
}

function wordLineOf(word: string, scores: Score[]): WordLine {
  const { played, points } = sumOf(scores);
  const tries = new Map<string, number>();
  for (const typed of scores.flatMap((score) => [...new Set(score.tries)]))
    tries.set(typed, (tries.get(typed) ?? 0) + 1);
  return {
    word,
    average: played > 0 ? points / played : undefined,
    missed: scores.filter((score) => score.points < TOP_POINTS).length,
    tries: [...tries].sort(([, one], [, other]) => other - one),
  };
}

export function markBookOf({ entries, language }: WordList, members: Member[]): MarkBook {
  // A list without written forms is shown in capitals, since a German noun or a name would look misspelt in lower case.
  const isAsWritten = entries.some(({ written }) => written);
  const words = entries
    .map(({ word, written = word }) => ({
      played: word,
      ...wordLineOf(
        isAsWritten ? written : capitals(word, language),
        members.flatMap((member) => scoreFor(member, word) ?? []),
      ),
    }))
    .sort((one, other) => (one.average ?? Number.MAX_VALUE) - (other.average ?? Number.MAX_VALUE));
  const pupils = byName(members).map((member) => {
    const scores = words.map(({ played }) => scoreFor(member, played));
    return { ...member, scores, ...sumOf(scores) };
  });
  return { words, pupils };
}

export function pointRows({ words, pupils }: MarkBook): Rows {
  const { pupil, played, points } = text.columns;
  return [
    [pupil, played, points, ...words.map(({ word }) => word)],
    ...pupils.map((line) => [
      plainName(line),
      line.played,
      line.points,
      ...line.scores.map((score) => score?.points),
    ]),
  ];
}

export function triesLine({ tries }: Pick<WordLine, "tries">): string {
  return tries.map(([typed, pupils]) => (pupils > 1 ? `${typed} (${pupils})` : typed)).join(", ");
}

export function wordRows({ words }: MarkBook): Rows {
  const { word, average, missed, typed } = text.columns;
  return [
    [word, average, missed, typed],
    ...words.map((line) => [
      line.word,
      line.average && Math.round(line.average * 10) / 10,
      line.missed,
      triesLine(line),
    ]),
  ];
}

/** A row for each word that a pupil has misspelt. */
export function typedRows({ words, pupils }: MarkBook): string[][] {
  const { pupil, word, typed } = text.columns;
  const rows = pupils.flatMap((line) =>
    words.flatMap((each, index) => {
      const tries = line.scores[index]?.tries ?? [];
      return tries.length > 0 ? [[plainName(line), each.word, tries.join(", ")]] : [];
    }),
  );
  return [[pupil, word, typed], ...rows];
}

/** A list that a pupil has not started is left empty, so that it cannot be taken for no points. */
export function markRows({ lists, members }: Marks): Rows {
  const { pupil, played, points } = text.columns;
  return [
    [pupil, played, points, ...lists.map(({ title }) => title)],
    ...byName(members).map((line) => [
      plainName(line),
      line.done,
      line.points,
      ...line.marks.map((mark) => (mark.done > 0 ? mark.points : undefined)),
    ]),
  ];
}

export function averageName(points: number): string {
  return points.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
