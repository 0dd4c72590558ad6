// These functions generate a riddle's rows as its draft is edited.
import type { Result } from "../../../shared/api/failure.ts";
import type { RowWord } from "../../../shared/games/riddle/circles.ts";
import { makeRiddle } from "../../../shared/games/riddle/maker.ts";
import type { Entry } from "../../../shared/lists/list.ts";
import { seededRandom } from "../../../shared/random.ts";
import { parseText } from "../../../shared/words/parse.ts";
import type { Draft } from "./draft.ts";

type Outcome = Result<{ draft: Draft }>;

/** Older swaps are forgotten, so that the words for a rare letter do not run out. */
const MAX_SWAPPED = 30;

const wordsOf = (entries: Entry[]): string[] => entries.map(({ word }) => word);

/** The draft seeds the choice, so undoing a change to the answer brings back the earlier rows. */
function withRows(draft: Draft, words: RowWord[], keep: string[], gap = keep.length): Outcome {
  const { answer, language, own, swapped, list } = draft;
  // The rows appear before there is a question.
  const asked = parseText("question", draft.question);
  const question = (asked.ok && asked.text) || "?";
  const offered = [...own, ...(list?.entries ?? [])];
  const made = makeRiddle({ question, answer, language }, words, {
    random: seededRandom(`${answer} ${swapped}`),
    keep,
    gap,
    avoid: swapped.filter((word) => !keep.includes(word)),
    prefer: wordsOf(offered),
  });
  if (!made.ok) return made;
  const rows = made.puzzle.rows.map((row) => {
    const clue = offered.find(({ word }) => word === row.word)?.clue;
    return clue ? { ...row, clue } : row;
  });
  return { ok: true, draft: { ...draft, solution: made.puzzle.answer, rows } };
}

/** Generates the rows for a new answer. The maker's own words stay if the answer allows. */
export function withNewRows(draft: Draft, words: RowWord[]): Outcome {
  const whole = withRows(draft, words, wordsOf(draft.own));
  return whole.ok || draft.own.length === 0 ? whole : withRows(draft, words, []);
}

/** Replaces a row with `entry`, or with another word from the pack if no entry is given. */
export function withRowReplaced(draft: Draft, words: RowWord[], index: number, entry?: Entry): Outcome {
  const before = wordsOf(draft.rows);
  const gone = before[index] ?? "";
  const added = entry ? [entry] : [];
  const keep = before.toSpliced(index, 1, ...wordsOf(added));
  const own = [...draft.own.filter(({ word }) => word !== gone), ...added];
  const next = { ...draft, own, swapped: [...draft.swapped, gone].slice(-MAX_SWAPPED) };
  const gap = entry ? keep.length : index;
  const first = withRows(next, words, keep, gap);
  return first.ok ? first : withRows({ ...next, swapped: [gone] }, words, keep, gap);
}
