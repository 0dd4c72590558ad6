import type { WordList } from "../../../shared/lists/list.ts";
import type { Member, Score } from "../../../shared/people/group.ts";
import { hasTwin } from "../../../shared/people/seat.ts";
import { capitals } from "../../../shared/words/alphabets.ts";

export interface PupilLine {
  seat: number;
  name: string;
  hasTwin: boolean;
  /** In the order of the book's words. */
  scores: (Score | undefined)[];
  played: number;
  points: number;
}

/** A class's results as its teacher reads them: pupils by name, and words with the hardest first. */
export interface MarkBook {
  /** A word that nobody has played has no average, and comes last. */
  words: { word: string; average: number | undefined }[];
  pupils: PupilLine[];
  /** How many have played every word. */
  finished: number;
}

/** A word may be `constructor`. */
function scoreFor({ results }: Member, word: string): Score | undefined {
  return Object.hasOwn(results, word) ? results[word] : undefined;
}

function sumOf(scores: (Score | undefined)[]): { played: number; points: number } {
  const points = scores.flatMap((score) => score?.points ?? []);
  return { played: points.length, points: points.reduce((sum, each) => sum + each, 0) };
}

export function markBookOf({ entries, language }: WordList, members: Member[]): MarkBook {
  const words = entries
    .map(({ word }) => {
      const { played, points } = sumOf(members.map((member) => scoreFor(member, word)));
      return { word, average: played > 0 ? points / played : undefined };
    })
    .sort((one, other) => (one.average ?? Number.MAX_VALUE) - (other.average ?? Number.MAX_VALUE));
  const pupils = members
    .map((member) => {
      const scores = words.map(({ word }) => scoreFor(member, word));
      return {
        seat: member.seat,
        name: member.name,
        hasTwin: hasTwin(member, members),
        scores,
        ...sumOf(scores),
      };
    })
    .sort(
      (one, other) =>
        one.name.localeCompare(other.name, language, { numeric: true }) || one.seat - other.seat,
    );
  // A list keeps no capitals, and in small letters a German noun or a name is misspelt.
  const shown = words.map((each) => ({ ...each, word: capitals(each.word, language) }));
  return { words: shown, pupils, finished: pupils.filter(({ played }) => played === words.length).length };
}
