// Reviews of simulated losses: whether any wasted guess is praised, and where the turning point falls.
import { Coach, playOut } from "../../shared/coach/coach.ts";
import { candidates, isRepeat, safeLetter } from "../../shared/coach/knowledge.ts";
import { reviewGame } from "../../shared/coach/review.ts";
import { DICTIONARY_WIDTH } from "../../shared/coach/search.ts";
import { play } from "../../shared/engine/parse.ts";
import { start } from "../../shared/engine/referee.ts";
import { inAndOutWords } from "../../shared/games/in-and-out/words.ts";
import { pick, seededRandom } from "../../shared/random.ts";

const COMMONEST = [..."etaoinshrdlcumwfgypbvkjxqz"];
const LETTERS = COMMONEST.toSorted();

export function players(pack, random) {
  const coach = new Coach(pack);
  const common = (known) => COMMONEST.filter((letter) => !isRepeat(known, letter));
  const back = (known) => known.mode === "out" && safeLetter(known);
  const thinkOfAWord = (known) =>
    pick(
      [...pick(candidates(known, pack), random)].filter((letter) => !known.usedIn.includes(letter)),
      random,
    );
  const thoughtful = (known) =>
    back(known) || (known.mode === "in" ? thinkOfAWord(known) : common(known).at(-1));
  return {
    "Common letters": (known) => back(known) || pick(common(known).slice(0, 4), random),
    "Thinks of a word": thoughtful,
    Careless: (known) => (random() < 0.3 ? pick(LETTERS, random) : thoughtful(known)),
    Coach: (known) => coach.assess(known).advice,
  };
}

/** By the rules alone, and not by the coach: whether each move costs a guess on every word that fits the game so far. */
function wastedMoves(word, moves, words) {
  const shape = (each, letter) => [...each].map((at) => Number(at === letter)).join("");
  let games = words
    .filter(({ length }) => length === word.length)
    .map((each) => start(inAndOutWords.unpack(each)));
  return moves.map(({ letter, result }) => {
    const tried = games.map((state) => play(state, { letter }));
    games = tried
      .filter((next) => next.result === result)
      .map(({ state }) => state)
      .filter(({ puzzle }) => result !== "hit" || shape(puzzle.word, letter) === shape(word, letter));
    return tried.every((next) => ["miss", "caught", "repeat"].includes(next.result));
  });
}

export function wholeReview(puzzle, moves, coaches) {
  const steps = [];
  const review = reviewGame(puzzle, moves, coaches);
  for (let next = review.next(); ; next = review.next()) {
    if (next.done) return { steps, ...next.value };
    steps.push(next.value);
  }
}

/** Four kinds of player take turns, each playing random pack words until it loses one. */
export function simulateLosses(count, pack, dictionary, seed) {
  const random = seededRandom(seed);
  const strategies = Object.entries(players(pack, random));
  return Array.from({ length: count }, (_, index) => {
    const [player, strategy] = strategies[index % strategies.length];
    for (;;) {
      const puzzle = inAndOutWords.unpack(pick(pack, random));
      const { state, moves } = playOut(puzzle, strategy);
      if (state.status === "won") continue;
      const letters = moves.map(({ letter }) => ({ letter }));
      // A memo that was kept for all the games would fill the memory.
      const coaches = { usual: new Coach(pack), wide: new Coach(dictionary, DICTIONARY_WIDTH) };
      return {
        player,
        wasted: wastedMoves(puzzle.word, moves, dictionary),
        ...wholeReview(puzzle, letters, coaches),
      };
    }
  });
}

export function countLosses(losses) {
  const moves = losses.flatMap(({ steps, wasted }) =>
    steps.map(({ rating }, at) => ({ rating, isWaste: wasted[at] })),
  );
  const turnsLast = losses.filter(({ steps, verdict }) => verdict.turn?.index === steps.length - 1);
  const fellMostLast = ({ steps }) => {
    const falls = steps.map(({ chanceBefore, chanceAfter }) => chanceBefore - chanceAfter);
    return falls.indexOf(Math.max(...falls)) === steps.length - 1;
  };
  return {
    losses: losses.length,
    wasted: moves.filter(({ isWaste }) => isWaste).length,
    wastedUnmarked: moves.filter(({ isWaste, rating }) => isWaste && rating !== "wasted").length,
    wronglyMarked: moves.filter(({ isWaste, rating }) => !isWaste && rating === "wasted").length,
    noTurn: losses.filter(({ verdict }) => !verdict.turn).length,
    turnIsLast: turnsLast.length,
    ofWhichBadLuck: turnsLast.filter(({ verdict }) => verdict.turn.kind === "unlucky").length,
    largestFallIsLast: losses.filter(fellMostLast).length,
  };
}
