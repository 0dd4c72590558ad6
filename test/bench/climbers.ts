// Simulated players of Climb. Each sees only what the board shows, and never the puzzle.

import "../../shared/games/all-rules.ts";
import { trusted } from "../../shared/api/failure.ts";
import { keysOf } from "../../shared/coach/alphabet.ts";
import { Coach } from "../../shared/coach/coach.ts";
import { candidates, isPresent, isRepeat, safeLetter } from "../../shared/coach/knowledge.ts";
import { coachsPack } from "../../shared/coach/pack.ts";
import { learnSpelling, oddsOfBlanks } from "../../shared/coach/spelling.ts";
import { describeGame } from "../../shared/engine/game.ts";
import { extend, start } from "../../shared/engine/referee.ts";
import { currentStep } from "../../shared/games/climb/steps.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { keysFor } from "../../shared/games/in-and-out/accents.ts";
import { STARTING_GUESSES } from "../../shared/games/in-and-out/rules.ts";
import { sortedLetters } from "../../shared/games/row/parse.ts";
import { pick, seededRandom } from "../../shared/random.ts";
import { isVowel } from "../../shared/words/alphabets.ts";

/** `vocabulary` is the share of the packs' words that they know, and `wit` how readily a known word comes to mind. */
export const SKILLS = {
  novice: { vocabulary: 0.7, wit: 0.5 },
  middling: { vocabulary: 0.85, wit: 0.7 },
  strong: { vocabulary: 0.95, wit: 0.9 },
};

/** Their sense of which letter is likely is off by up to this factor, either way. */
const MISJUDGEMENT = 1.5;
/** With this many lives or fewer, a player who has no word in mind asks for the clue. */
const LOW_LIVES = 4;

export async function wordsOf(language) {
  const pack = await coachsPack(language);
  const jumbles = Object.values(await sourceOf("jumble", language).pack()).flat();
  return {
    pack,
    byLength: Map.groupBy(pack, (word) => word.length),
    anagrams: Map.groupBy(
      jumbles.map((entry) => entry.split(" ")[0]),
      sortedLetters,
    ),
    spelling: learnSpelling(pack),
  };
}

/** A word's clue stands for its meaning, so here it is the word itself, and only `understands` may read it. */
export function playClimb(puzzle, player) {
  let log = { state: start(puzzle), moves: [] };
  for (;;) {
    const game = describeGame("", true, log, (word) => word);
    if (game.status !== "playing") return game;
    log = trusted(extend(log, player(game, currentStep(game)))).log;
  }
}

const best = (items, score) =>
  items.map((item) => [item, score(item)]).reduce((one, other) => (other[1] > one[1] ? other : one))[0];

function knowledgeOf({ view, moves, language }) {
  const caught = moves.filter(({ result }) => result === "caught").map(({ letter }) => letter);
  return { ...view, language, caught };
}

/** How a player leaves OUT. `shareOf` is how likely they think the word is to hold a letter. */
export const WAYS_OUT = {
  safe: () => undefined,
  blind: (gold, _shareOf, random) => pick(gold, random),
  pattern(gold, shareOf) {
    const rarest = best(gold, (letter) => -shareOf(letter));
    return shareOf(rarest) < 0.5 ? rarest : undefined;
  },
};

function chooseLetter(known, gold, shareOf, wayOut, random) {
  const fresh = keysOf(known).filter((letter) => !isRepeat(known, letter));
  if (known.mode === "in") return best(fresh, shareOf);
  return (
    (gold.length > 0 && wayOut(gold, shareOf, random)) ||
    (safeLetter(known) ?? best(fresh, (letter) => -shareOf(letter)))
  );
}

/** The tiles that may go in each empty slot, less those that have bounced off it. */
function placements({ view, language }, bounced, heedsVowels = true) {
  return view.slots.flatMap(({ letter, vowel }, to) =>
    view.tray.flatMap((tile, from) =>
      letter || bounced.has(tile + to) || (heedsVowels && isVowel(tile, language) !== vowel)
        ? []
        : { from, to },
    ),
  );
}

function fittingAnagrams({ view: { tray, slots }, language }, { anagrams }, bounced) {
  const all = anagrams.get(sortedLetters([...tray, ...slots.flatMap(({ letter }) => letter ?? [])])) ?? [];
  return all.filter((word) =>
    slots.every(({ letter, vowel }, to) =>
      letter ? letter === word[to] : isVowel(word[to], language) === vowel && !bounced.has(word[to] + to),
    ),
  );
}

function nextTileOf(word, { tray, slots }) {
  const to = slots.findIndex(({ letter }) => !letter);
  return { from: tray.indexOf(word[to]), to };
}

/** Wraps a way to choose tiles, and remembers what it has tried. A tile that fits fills its slot, so noting all is harmless. */
function withMemory(choose) {
  const bounced = new Set();
  return (step, game) => {
    if (step.moves.length === 0) bounced.clear();
    const move = choose(step, bounced, game);
    if ("to" in move) bounced.add(step.view.tray[move.from] + move.to);
    return move;
  };
}

/** Someone who knows only some of the words, and does not think of those at once. */
export function person(words, { vocabulary, wit }, wayOut, seed) {
  const random = seededRandom(seed);
  const draws = new Map();
  // The same question gets the same answer throughout a climb.
  const draw = (question) => draws.get(question) ?? draws.set(question, random()).get(question);
  const knows = (word) => draw(`knows ${word}`) < vocabulary;
  const recalls = (word, ease) => knows(word) && draw(`recalls ${word}`) < wit * ease;
  const understands = ({ clue }) => (clue && knows(clue) && draw(`clue ${clue}`) < wit ? [clue] : undefined);
  const misjudged = (odds, question) => odds * MISJUDGEMENT ** (2 * draw(question) - 1);
  const wantsClue = ({ view }, inMind) =>
    inMind.length === 0 && view.lives <= LOW_LIVES && view.clues > 0 && !("clue" in view.current);

  function playLetter(step, game) {
    const known = knowledgeOf(step);
    const shown = known.board.filter(Boolean).length / known.board.length;
    const fitting = shown > 0 ? candidates(known, words.byLength.get(known.board.length)) : [];
    const inMind = understands(known) ?? fitting.filter((word) => recalls(word, 1.5 * shown));
    if (known.mode === "in" && wantsClue(game, inMind)) return { action: "clue" };
    const blanks = oddsOfBlanks(known, words.spelling);
    const shareOf = (letter) => {
      if (isPresent(known, letter)) return 2;
      const absence = blanks.reduce((none, odds) => none * (1 - (odds.get(letter) ?? 0)), 1);
      const bySpelling = Math.min(1, misjudged(1 - absence, `${step.id} ${letter}`));
      const holding = inMind.filter((word) => keysFor(word, known).includes(letter)).length;
      // Their sense of spelling counts as much as one word.
      return (holding + bySpelling) / (inMind.length + 1);
    };
    return { letter: chooseLetter(known, game.view.gold, shareOf, wayOut, random) };
  }

  const playTile = withMemory((step, bounced, game) => {
    const { view, language } = step;
    const inMind =
      understands(view) ??
      fittingAnagrams(step, words, bounced).filter((word) => recalls(word, 5 / view.tray.length));
    if (inMind[0]) return nextTileOf(inMind[0], view);
    if (wantsClue(game, inMind)) return { action: "clue" };
    const board = view.slots.map(({ letter }) => letter);
    const blanks = oddsOfBlanks({ board, language, usedIn: [], usedOut: [], caught: [] }, words.spelling);
    const oddsAt = board.map((letter) => (letter ? undefined : blanks.shift()));
    const open = placements(step, bounced);
    const weight = ({ from, to }) =>
      misjudged(oddsAt[to].get(view.tray[from]), `${step.id} ${view.tray[from]} ${to}`);
    const totals = Map.groupBy(open, ({ to }) => to);
    return best(
      open,
      (move) => weight(move) / totals.get(move.to).reduce((sum, each) => sum + weight(each), 0),
    );
  });

  return (game, step) => (step.game === "jumble" ? playTile(step, game) : playLetter(step, game));
}

/** It knows every word of the packs, takes no hints, and picks gold letters by the words that still fit. */
export function coachOf(words) {
  const coach = new Coach(words.pack);
  const playTile = withMemory((step, bounced) =>
    nextTileOf(fittingAnagrams(step, words, bounced)[0], step.view),
  );
  return (game, step) => {
    if (step.game === "jumble") return playTile(step);
    const known = knowledgeOf(step);
    const { advice, shareOf } = coach.assess({
      ...known,
      guessesLeft: Math.min(known.guessesLeft, STARTING_GUESSES),
    });
    const { gold } = game.view;
    return { letter: (gold.length > 0 && WAYS_OUT.pattern(gold, shareOf)) || advice };
  };
}

/** Leaves In And Out to another player, and in a Jumble taps any tile that has not bounced off the outlined slot. */
export function blindTapper(other, heedsVowels, seed) {
  const random = seededRandom(seed);
  const playTile = withMemory((step, bounced) => {
    const open = placements(step, bounced, heedsVowels);
    return pick(
      open.filter(({ to }) => to === open[0].to),
      random,
    );
  });
  return (game, step) => (step.game === "jumble" ? playTile(step) : other(game, step));
}
