// Chooses the words of a climb from the other games' packs.
import { LEVELS, type Level } from "../../engine/rules.ts";
import { seededRandom, shuffled } from "../../random.ts";
import type { Language } from "../../words/alphabets.ts";
import type { Dealing } from "../../words/dealer.ts";
import { dailiesBefore } from "../../words/word-source.ts";
import { usualAccents } from "../in-and-out/accents.ts";
import { inAndOutDealer } from "../in-and-out/words.ts";
import { jumbleDealer } from "../jumble/words.ts";
import { riddleDealer } from "../riddle/words.ts";
import { CLIMB } from "./config.ts";
import type { ClimbPuzzle, Step } from "./rules.ts";

const LONG = Math.max(...CLIMB.jumbleLetters);

/** For each step, the words that it may have. Steps of one kind share one pool. */
async function poolsOf(language: Language, level: Level): Promise<Step[][]> {
  const [inAndOut, jumble] = await Promise.all([
    inAndOutDealer.wordsIn(language).pack(),
    jumbleDealer.wordsIn(language).pack(),
  ]);
  const byLevel = LEVELS.map((each) => inAndOut[each].map((word): Step => ({ game: "in-and-out", word })));
  const byLetters: Step[][] = [];
  for (const entry of LEVELS.flatMap((each) => jumble[each])) {
    const [word = "", scramble = ""] = entry.split(" ");
    const letters = Math.min(word.length, LONG);
    byLetters[letters] ??= [];
    byLetters[letters].push({ game: "jumble", word, scramble });
  }
  // An easy climb is a level lower and a letter shorter throughout, and a hard one the reverse.
  const shift = LEVELS.indexOf(level) - 1;
  return CLIMB.inAndOutLevels.flatMap((usual, index) => [
    byLevel[usual + shift] ?? byLevel[usual] ?? [],
    byLetters[Math.min((CLIMB.jumbleLetters[index] ?? LONG) + shift, LONG)] ?? [],
  ]);
}

/** Takes from each pool the first word that no earlier step has, and if it can, one that is not to be `avoided`. */
function ladder(language: Language, orders: Step[][], avoided: ReadonlySet<string>): ClimbPuzzle {
  const steps: Step[] = [];
  const isNew = ({ word }: Step): boolean => steps.every((step) => step.word !== word);
  for (const order of orders)
    steps.push((order.find((step) => isNew(step) && !avoided.has(step.word)) ?? order.find(isNew)) as Step);
  return { game: "climb", language, steps, ...usualAccents("climb", language) };
}

async function otherDailyWords(day: number, language: Language): Promise<Set<string>> {
  const [inAndOut, jumble, riddle] = await Promise.all([
    inAndOutDealer.daily(day, language),
    jumbleDealer.daily(day, language),
    language === "en" ? riddleDealer.daily(day, language) : undefined,
  ]);
  const words = [inAndOut, jumble, ...(riddle?.rows ?? [])].map(({ word }) => word);
  return new Set([...words, ...(riddle?.answer.split(/\P{L}+/u) ?? [])]);
}

function startingAt(steps: Step[], index: number): Step[] {
  return [...steps.slice(index), ...steps.slice(0, index)];
}

/** The days walk through each pool in one shuffled order, so a word comes again only when its pool is used up. */
export async function dailyLadder(day: number, language: Language): Promise<ClimbPuzzle> {
  const [pools, avoided] = await Promise.all([poolsOf(language, "normal"), otherDailyWords(day, language)]);
  const orders = new Map([...new Set(pools)].map((pool) => [pool, shuffled(pool, seededRandom(language))]));
  const todays = pools.map((pool) => {
    const perDay = pools.filter((each) => each === pool).length;
    const order = startingAt(orders.get(pool) ?? [], (day * perDay) % pool.length);
    // A word that cannot be used is replaced from the second half of the order, which is not due for a long time.
    return [...order.slice(0, perDay), ...order.slice(pool.length >> 1)];
  });
  return ladder(language, todays, avoided);
}

/** A dealt climb avoids the words of today's other dailies, which may still be unplayed. */
export async function dealLadder(
  { level, today, random, had = new Set() }: Dealing,
  language: Language,
): Promise<ClimbPuzzle> {
  const [pools, dailies] = await Promise.all([
    poolsOf(language, level),
    otherDailyWords(Math.max(0, dailiesBefore(today)), language),
  ]);
  return ladder(
    language,
    pools.map((pool) => startingAt(pool, Math.floor(random() * pool.length))),
    new Set([...had, ...dailies]),
  );
}
