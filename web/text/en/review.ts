import type { Rating } from "../../../shared/coach/rating.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Verdict } from "../../../shared/coach/verdict.ts";
import type { Scope, Why, WhyLetter } from "../../../shared/coach/why.ts";
import type { Status } from "../../../shared/engine/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { count, figure, list } from "../format.ts";

/** A finished In And Out, move by move. Moves are numbered from 1. */
export const review = {
  notEnded: "A game has a review once it has ended.",
  needsNetwork: "The review did not download. Once it has, it works offline.",

  coachNeedsNetwork: "The coach did not download. Once it has, it works offline.",
  coachAtWork: "The coach is going through your game…",
  results: {
    hit: "a hit",
    miss: "a miss",
    clear: "clear",
    caught: "caught",
    repeat: "a repeat",
    clue: "You took the clue",
    revealed: "You had a letter revealed",
    "gave-up": "You gave up",
  },
  letterWhile: (letter: string, mode: string, result: string) => `${letter} while ${mode}: ${result}`,
  step: (move: number, what: string, isTurningPoint: boolean) =>
    `${move}. ${what}${isTurningPoint ? " · the turning point" : ""}`,
  toTurningPoint: "Go to the turning point",
  facts: {
    dictionary: "Words possible",
    dealt: "Game's words possible",
    chance: "Chance to win",
    advice: "Coach's letter",
  },
  change: (before: string, after: string) => `${before} → ${after}`,
  couldHaveBeen: (words: string[], possible: number, scope: Scope) =>
    words.length < possible
      ? `${figure(possible)} ${scope === "dealt" ? "of the game's words" : "words"} fitted, such as ${list(words)}.`
      : `${scope === "dealt" ? "Among the game's words, it" : "It"} could have been ${list(words, "disjunction")}.`,
  countsDictionary: (longest: number) =>
    `The review counts the words of an English dictionary, up to ${longest} letters long. In its own game the coach knows only those that the game deals, so it may play other letters than it advises.`,
  countsDealt: "The review counts only the words that the game deals. Others may have fitted too.",
  chances: (percentages: string[]) => `Chance to win, move by move: ${percentages.join(", ")}`,
  coachsGame: (status: Status, mistakes: number) =>
    `The coach ${status} this word, with ${count(mistakes, "mistake", "mistakes")}`,
  coachsKey:
    "Round letters were played while OUT, and struck ones cost a guess. A chance to win is the coach's, if it took over there. Dots on the line are wasted guesses.",
};

function percent(value: number): string {
  return `${value}%`;
}

/** "in 3 of the 12 words that fitted" */
function among(holding: number, { possible, scope }: Why): string {
  const which = {
    dictionary: "that fitted",
    dealt: "in the game's list that fitted",
    unknown: "that the coach had in mind",
  }[scope];
  if (possible === 1) return `${holding ? "" : "not "}in the only word ${which}`;
  if (possible === 2 && holding !== 1) return `in ${holding ? "both words" : "neither word"} ${which}`;
  const share = holding === possible ? "all" : `${holding ? figure(holding) : "none"} of the`;
  return `in ${share} ${figure(possible)} words ${which}`;
}

/** What the player could know of their letter, as a clause. */
function played(why: WhyLetter): string {
  const { letter, language, mode, fact } = why;
  const name = capitals(letter, language);
  switch (fact.code) {
    case "repeat":
      return `${name} had already been played in ${mode.toUpperCase()}`;
    case "known-present":
      return `${name} was known to be in the word${mode === "out" ? " when you played it in OUT" : ""}`;
    case "known-absent":
      return `${name} had already been ruled out`;
    case "safe-way-back":
      return `${name} had missed, so it was the safe way back`;
    case "no-word-fits":
      return mode === "out" ? `${name} was a gamble in OUT` : `${name} was a new letter to try`;
    case "among-words":
      return `${name}${mode === "out" ? ", played in OUT," : ""} was ${among(fact.holding, why)}`;
  }
}

/** The coach's letter with what spoke for it, as the subject of a clause. */
function advised({ advice, language, mode, adviceFact, possible, scope }: Why): string {
  const name = capitals(advice, language);
  if (adviceFact.code === "safe-way-back") return `${name}, the safe way back,`;
  if (adviceFact.code === "known-present" && mode === "in") return `${name}, a sure hit,`;
  if (adviceFact.code !== "among-words" || scope !== "dictionary") return name;
  const { holding } = adviceFact;
  if (mode === "out") return holding > 0 ? `a gamble on ${name}` : `${name}, a safe letter,`;
  return holding < possible
    ? `${name}, which was in ${count(holding, "possible word", "possible words")},`
    : `${name}, a sure hit,`;
}

/** The coach's letter is itself a waste when every letter would cost a guess. */
function better(why: WhyLetter): string {
  return why.advice === why.letter ? "no letter was safe" : `${advised(why)} was the better bet`;
}

function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function compare(why: WhyLetter, rating: Rating | undefined, isCriticised: boolean): string {
  const advice = capitals(why.advice, why.language);
  if (isCriticised) return sentence(better(why));
  if (why.advice === why.letter) return "The coach would have played it too.";
  return `The coach would have played ${advice}${rating ? ", but yours was fine" : ""}.`;
}

/** Names the safe letter that the player passed over, unless it has just been named as the coach's. */
function safeWayBack({ wayBack, advice, language }: WhyLetter, isAdviceGiven: boolean): string {
  return wayBack && !(isAdviceGiven && wayBack === advice)
    ? `${capitals(wayBack, language)} was the safe way back.`
    : "";
}

function wordsIn({ scope }: Why): string {
  return scope === "dealt" ? "words in the game's list" : "words";
}

function step({ why, rating, isCriticised, fellBy, percents }: ReviewStep): string {
  const advice = capitals(why.advice, why.language);
  switch (why.code) {
    case "letter":
      return [
        sentence(played(why)),
        why.isWonGamble && "The gamble paid off: you ruled it out for nothing.",
        why.leftPack
          ? "From here on, no word that the coach knows fits."
          : compare(why, rating, isCriticised),
        fellBy.includes("choice") && "The coach's letter had better odds, though, so the chance fell.",
        fellBy.includes("luck") &&
          `The result was unlucky: on average, your letter leaves a chance of ${percent(percents.expected)}.`,
        safeWayBack(why, isCriticised && !why.leftPack),
      ]
        .filter(Boolean)
        .join(" ");
    case "gave-up":
      return `The coach would have played on with ${advice}.`;
    case "clue":
      return `The coach cannot read a clue. It would have played ${advice}.`;
    case "reveal":
      return why.scope !== "unknown" && why.possibleAfter < why.possible
        ? `That left ${figure(why.possibleAfter)} of the ${figure(why.possible)} ${wordsIn(why)} that fitted.`
        : `The coach would have played ${advice}.`;
  }
}

/** The move that mattered, and what had better odds. */
function turningPoint({ turn, won }: Verdict): string {
  if (!turn)
    return won ? "You won, and the coach found no move to fault." : "The coach found no one move to blame.";
  const { kind, why } = turn;
  const move = figure(turn.index + 1);
  if (kind === "cracked") {
    const name = why.code === "letter" ? capitals(why.letter, why.language) : "the reveal";
    return `Move ${move} cracked it: ${name} left just one of ${figure(why.possible)} ${wordsIn(why)}, and you wasted no guess.`;
  }
  if (why.code !== "letter") return `You gave up at move ${move}, when ${advised(why)} was worth a try.`;
  if (kind === "gambled")
    return `Move ${move} was a gamble that failed: ${played(why)}. ${safeWayBack(why, false)}`;
  if (kind === "unlucky") {
    const other = why.advice === why.letter ? "the coach would have played it too" : "it was a fair try";
    return `Move ${move} was bad luck: ${played(why)}, and ${other}.`;
  }
  const openings = {
    fatal: `Move ${move} lost it`,
    costly: `Move ${move} was the main mistake`,
    survived: `You won, but move ${move} made it harder`,
  };
  return `${openings[kind]}: ${played(why)}, and ${better(why)}. ${safeWayBack(why, true)}`.trim();
}

/** What else is worth saying, if anything. */
function remarks({ language, scope, wasted, wonGambles }: Verdict): string {
  const names = (letters: string[]): string => list(letters.map((letter) => capitals(letter, language)));
  return [
    wasted.length > 0 && `You wasted ${count(wasted.length, "guess", "guesses")}, on ${names(wasted)}.`,
    wonGambles.length > 0 &&
      `Your ${wonGambles.length > 1 ? "gambles" : "gamble"} on ${names(wonGambles)} paid off.`,
    scope === "unknown" && "The coach does not know this word, so take its figures as rough.",
  ]
    .filter(Boolean)
    .join(" ");
}

const ratings: Record<Rating, string> = {
  best: "Strong move.",
  good: "Good move.",
  cautious: "Safe move.",
  weak: "Weak move.",
  wasted: "Wasted guess.",
};

export const coach = { step, turningPoint, remarks, ratings, percent };
