// What simulated players make of the daily climbs.
import { restore, view } from "../../shared/engine/referee.ts";
import { CLIMB } from "../../shared/games/climb/config.ts";
import { climbDealer } from "../../shared/games/climb/words.ts";
import { dailiesBefore } from "../../shared/words/word-source.ts";
import { playClimb } from "./climbers.ts";

const SECONDS_A_MOVE = 5;
/** Its step, from 0. */
const THIRD_JUMBLE = 5;

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

export function dailyClimbs(language, days) {
  const first = dailiesBefore(climbDealer.firstDaily);
  return Promise.all(Array.from({ length: days }, (_, day) => climbDealer.daily(first + day, language)));
}

/** `playerFor` gets a seed. */
export function climbFigures(puzzles, playerFor) {
  const games = puzzles.map((puzzle, day) => playClimb(puzzle, playerFor(`day ${day}`)));
  return {
    top: mean(games.map(({ status }) => status === "won")),
    words: mean(games.map(({ view }) => view.climbed.length)),
    minutes: mean(games.map(({ moves }) => (moves.length * SECONDS_A_MOVE) / 60)),
    pastThirdJumble: mean(games.map(({ view }) => view.climbed.length > THIRD_JUMBLE)),
  };
}

/** The lives that a word of In And Out costs, less those won back. Each is played as a climb of its own, so that every way meets the same words. */
export function livesLostAWord(puzzles, playerFor) {
  const losses = puzzles.flatMap((puzzle) =>
    puzzle.steps
      .filter(({ game }) => game === "in-and-out")
      .map((step) => {
        const word = { ...puzzle, steps: [step] };
        const { status, moves } = playClimb(word, playerFor(step.word));
        // The winning move brings the word's reward, which is no part of its cost.
        const left = status === "won" ? view(restore(word, moves.slice(0, -1)).state).lives : 0;
        return CLIMB.lives - left;
      }),
  );
  return mean(losses);
}
