import { keysOf } from "../../shared/coach/alphabet.ts";
import { Coach, playOut } from "../../shared/coach/coach.ts";
import { loadDictionary } from "../../shared/coach/dictionary.ts";
import { candidates, isRepeat, safeLetter } from "../../shared/coach/knowledge.ts";
import { coachsPack } from "../../shared/coach/pack.ts";
import { reviewGame } from "../../shared/coach/review.ts";
import { DICTIONARY_WIDTH, Search, USUAL_WIDTH } from "../../shared/coach/search.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { keysFor } from "../../shared/games/in-and-out/accents.ts";
import { STARTING_GUESSES } from "../../shared/games/in-and-out/rules.ts";
import { inAndOutWords } from "../../shared/games/in-and-out/words.ts";
import { pick, seededRandom, shuffled } from "../../shared/random.ts";
import { ALPHABETS, LANGUAGES } from "../../shared/words/alphabets.ts";
import { machine, median, percentile } from "./figures.ts";
import { countLosses, simulateLosses } from "./losses.ts";

const WIDE = () => ({ letters: 4, gambles: 5 });
const REVIEWS = 100;
const REVIEWS_RETIMED = 3;
const LOSSES = 200;
const LEAST_WINS = 0.94;
const ENGLISH = { language: "en" };

const levels = await inAndOutWords.pack();
const pack = LEVELS.flatMap((level) => levels[level]);
const dictionary = await loadDictionary();
const byLength = Map.groupBy(
  pack.toSorted((one, other) => one.length - other.length),
  (word) => word.length,
);
const random = seededRandom("bench");
const percent = (count, total) => `${((100 * count) / total).toFixed(2)}%`;

/** CPU time, since the machine may be busy. It counts the compiler's and collector's threads too. */
function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function commonestFirst(words, script = ENGLISH) {
  const keys = keysOf(script).sort();
  const spelt = words.map((word) => keysFor(word, script));
  const counts = new Map(keys.map((key) => [key, spelt.filter((word) => word.includes(key)).length]));
  return keys.sort((one, other) => counts.get(other) - counts.get(one));
}

const firstFresh = (known, order) => order.find((letter) => !isRepeat(known, letter));
const likeliest = (wordsByLength) => (known) =>
  known.mode === "out"
    ? safeLetter(known)
    : firstFresh(known, commonestFirst(candidates(known, wordsByLength.get(known.board.length)), known));
const packOrder = commonestFirst(pack);
const coach = new Coach(pack);
const PLAYERS = {
  "Fixed order": (known) => (known.mode === "out" && safeLetter(known)) || firstFresh(known, packOrder),
  Likeliest: likeliest(byLength),
  Coach: (known) => coach.assess(known).advice,
};
const BAD_PLAYERS = {
  Random: () => pick(keysOf(ENGLISH).sort(), random),
  "Rarest first": (known) => firstFresh(known, packOrder.toReversed()),
};

function timeReview({ word, moves }) {
  const began = cpuMs();
  const review = reviewGame(inAndOutWords.unpack(word), moves, {
    usual: new Coach(pack),
    wide: new Coach(dictionary, DICTIONARY_WIDTH),
  });
  review.next();
  const first = cpuMs() - began;
  const rest = [...review];
  return { first, whole: cpuMs() - began, steps: rest.length + 1 };
}

function reportReviews() {
  const players = Object.entries({ ...PLAYERS, ...BAD_PLAYERS });
  const games = shuffled(pack, seededRandom("reviews"))
    .slice(0, REVIEWS)
    .map((word, index) => {
      const [player, strategy] = players[index % players.length];
      return {
        word,
        player,
        moves: playOut(inAndOutWords.unpack(word), strategy).moves.map(({ letter }) => ({ letter })),
      };
    });
  const timed = games
    .map((game) => ({ ...game, ...timeReview(game) }))
    .sort((one, other) => other.whole - one.whole);
  // One timing may hold a collection of earlier games' garbage.
  const [slowest] = timed
    .slice(0, REVIEWS_RETIMED)
    .map((game) => ({ ...game, whole: median([1, 2, 3].map(() => timeReview(game).whole)) }))
    .sort((one, other) => other.whole - one.whole);
  const spread = (name) => {
    const samples = timed.map((each) => each[name]);
    return `median ${median(samples).toFixed(0)} ms, 95th percentile ${percentile(samples, 0.95).toFixed(0)} ms, worst ${Math.max(...samples).toFixed(0)} ms`;
  };
  console.log(
    `${games.length} reviews, each with an empty memo\n  first step: ${spread("first")}\n  whole: ${spread("whole")}`,
  );
  console.log(
    `  slowest when timed again: ${slowest.whole.toFixed(0)} ms (${slowest.word}, ${slowest.player}, ${slowest.steps} steps)`,
  );
}

function reportWins() {
  const groups = [
    ["All", pack],
    ...[...byLength].map(([length, words]) => [`${length} letters`, words]),
    ...LEVELS.map((level) => [level, levels[level]]),
  ];
  const table = Object.fromEntries(groups.map(([name, words]) => [name, { Words: words.length }]));
  for (const [player, strategy] of Object.entries(PLAYERS)) {
    const began = cpuMs();
    const games = pack.map((word) => playOut(inAndOutWords.unpack(word), strategy));
    const moves = games.reduce((sum, game) => sum + game.moves.length, 0);
    console.log(`${player}: ${((cpuMs() - began) / moves).toFixed(3)} ms a move`);
    const won = new Set(pack.filter((_, index) => games[index].state.status === "won"));
    for (const [name, words] of groups) {
      table[name][player] = percent(words.filter((word) => won.has(word)).length, words.length);
    }
  }
  console.table(table);
}

/** Every word of the language's pack, as it is dealt. */
async function reportLanguage(language) {
  const words = await coachsPack(language);
  const puzzles = words.map(sourceOf("in-and-out", language).unpack);
  const wins = (strategy) =>
    puzzles.filter((puzzle) => playOut(puzzle, strategy).state.status === "won").length;
  const native = new Coach(words);
  const won = wins((known) => native.assess(known).advice);
  const baseline = wins(likeliest(Map.groupBy(words, (word) => word.length)));
  console.log(
    `${ALPHABETS[language].name}: ${words.length} words, ${keysOf(puzzles[0]).length} keys. The likeliest letter wins ${percent(baseline, words.length)}, the coach ${percent(won, words.length)}`,
  );
  if (won < LEAST_WINS * words.length) {
    console.error(`That is under ${percent(LEAST_WINS, 1)}`);
    process.exitCode = 1;
  }
}

function reportWidth(name, width) {
  const began = cpuMs();
  let lost = 0;
  for (const words of byLength.values()) {
    const search = new Search(width, ENGLISH);
    lost += search.losses({ set: search.sets.of(words), mode: "in", guesses: STARTING_GUESSES, spent: 0 });
  }
  const seconds = ((cpuMs() - began) / 1000).toFixed(1);
  console.log(
    `${name} search: wins ${percent(pack.length - lost, pack.length)}, loses ${lost} words, ${seconds} s`,
  );
}

function reportUnknownWords() {
  const unknown = new Set(shuffled(pack, random).slice(0, 300));
  const stranger = new Coach(pack.filter((word) => !unknown.has(word)));
  const won = [...unknown].filter((word) => stranger.play(inAndOutWords.unpack(word)).state.status === "won");
  console.log(`${unknown.size} words kept from the coach: wins ${percent(won.length, unknown.size)}`);
}

function reportLosses() {
  const losses = simulateLosses(LOSSES, pack, dictionary, "losses");
  const groups = [["All", losses], ...Map.groupBy(losses, ({ player }) => player)];
  console.table(Object.fromEntries(groups.map(([name, games]) => [name, countLosses(games)])));
}

const PARTS = {
  ...Object.fromEntries(LANGUAGES.map((language) => [language, () => reportLanguage(language)])),
  wins: reportWins,
  reviews: reportReviews,
  unknown: reportUnknownWords,
  widths() {
    reportWidth("Usual", USUAL_WIDTH);
    reportWidth("Wide", WIDE);
  },
  losses: reportLosses,
};

const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`A part must be one of ${Object.keys(PARTS).join(", ")}`);
  process.exit(2);
}
console.log(`CPU time on ${machine()}`);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]();
