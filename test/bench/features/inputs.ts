// Inputs that differ in each run, so that nothing can be tuned to them. `scale` is 1 or 10.
import { dateAt } from "../../../shared/dates.ts";
import { MAX_MEMBERS } from "../../../shared/people/group.ts";
import { pick, seededRandom } from "../../../shared/random.ts";
import { daily } from "../../../shared/words/daily.ts";

export const SEED = process.env.POCKETWORD_SEED ?? crypto.randomUUID().slice(0, 8);
const random = seededRandom(SEED);

export const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/** Common letters, so that a riddle's rows can always hold them. */
const wordOf = (length) => many(length, () => pick([..."aeiolnrst"], random)).join("");
const lettersOf = (word) => [...new Set(word)].map((letter) => ({ letter }));

export function listOf(words) {
  const entries = many(words, (index) => ({
    word: wordOf(5) + [...`${1000 + index}`].map((digit) => "bcdfghkmpw"[digit]).join(""),
    clue: many(6, () => wordOf(5)).join(" "),
  }));
  return { title: "Words", game: "jumble", language: "en", showClues: true, entries };
}

export const csvOf = (words) =>
  listOf(words)
    .entries.map(({ word, clue }) => `${word},${clue}\n`)
    .join("");

/** Each gives a puzzle and the moves that end it. */
export const GAMES = {
  "In And Out of 4 letters"(scale) {
    const word = wordOf(4 * scale);
    return { puzzle: { game: "in-and-out", word }, moves: lettersOf(word) };
  },
  "Jumble with a log of 100 moves"(scale) {
    const word = `${wordOf(7)}z`;
    const wrong = many(100 * scale - 1, () => ({ word: `z${word.slice(0, -1)}` }));
    return { puzzle: { game: "jumble", word }, moves: [...wrong, { word }] };
  },
  "Spell of 4 letters"(scale) {
    const word = wordOf(4 * scale);
    return { puzzle: { game: "spell", word }, moves: [{ word: `${word}e` }, { word }] };
  },
  "Climb of 5 words"(scale) {
    const steps = many(5 * scale, (index) => ({
      game: index % 2 ? "jumble" : "in-and-out",
      word: `${wordOf(3)}c${wordOf(2)}`,
    }));
    const moves = steps.flatMap(({ game, word }) => (game === "jumble" ? { word } : lettersOf(word)));
    return { puzzle: { game: "climb", steps }, moves };
  },
  "Making a riddle of 2 letters": (scale) => ({
    puzzle: { game: "riddle", question: "Why?", answer: wordOf(2 * scale) },
    moves: [{ action: "give-up" }],
  }),
};

/** Lines of about 20,000 characters, each of a kind that makes the list reader work hard. */
export const AWKWARD_LINES = {
  dashes: "a–".repeat(9900),
  cells: "ab,".repeat(6600),
  quotes: 'a,"'.repeat(6600),
};

/** Gives the path of a group in which every member has won today's Jumble. */
export async function fillGroup(send, scale) {
  const json = async (...request) => JSON.parse((await send(...request)).text);
  const path = `/groups/${(await json("POST", "/groups", { title: "Family" })).id}`;
  const date = dateAt(Date.now(), 0);
  const { puzzle } = await daily("jumble", date, Date.now());
  const results = [{ puzzle, date, moves: [{ word: puzzle.word }] }];
  for (const name of many((MAX_MEMBERS / 10) * scale, (seat) => `${wordOf(5)} ${seat}`)) {
    const { token } = await json("POST", `${path}/members`, { name });
    await send("POST", `${path}/results`, { results }, token);
  }
  return path;
}
