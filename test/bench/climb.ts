// Prints the figures of docs/tuning.md.
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { climbFigures, dailyClimbs, livesLostAWord } from "./climb-figures.ts";
import { blindTapper, coachOf, person, SKILLS, WAYS_OUT, wordsOf } from "./climbers.ts";

const DAYS = Number(process.env.POCKETWORD_ROUNDS ?? 365);
const percent = (share) => `${Math.round(100 * share)}%`;

for (const language of process.argv[2] ? [process.argv[2]] : LANGUAGES) {
  const [words, puzzles] = await Promise.all([wordsOf(language), dailyClimbs(language, DAYS)]);
  const coach = coachOf(words);
  const as =
    (skill, way = "pattern") =>
    (seed) =>
      person(words, SKILLS[skill], WAYS_OUT[way], seed);
  const players = {
    novice: as("novice"),
    middling: as("middling"),
    "middling, always safe": as("middling", "safe"),
    strong: as("strong"),
    coach: () => coach,
    "blind in Jumbles": (seed) => blindTapper(as("middling")(seed), false, seed),
    "blind in Jumbles, else the coach": (seed) => blindTapper(coach, false, seed),
    "blind but for the vowels": (seed) => blindTapper(as("middling")(seed), true, seed),
  };
  console.log(`\n${language}: ${DAYS} daily climbs`);
  console.table(
    Object.fromEntries(
      Object.entries(players).map(([name, playerFor]) => {
        const { top, words, minutes, pastThirdJumble } = climbFigures(puzzles, playerFor);
        const row = { top: percent(top), words: +words.toFixed(1), minutes: +minutes.toFixed(1) };
        return [name, { ...row, "past the third Jumble": percent(pastThirdJumble) }];
      }),
    ),
  );
  const lost = Object.keys(WAYS_OUT).map(
    (way) => `${way} ${livesLostAWord(puzzles, as("middling", way)).toFixed(2)}`,
  );
  console.log(`Lives that a middling player loses on a word of In And Out: ${lost.join(", ")}`);
}
