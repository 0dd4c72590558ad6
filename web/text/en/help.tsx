import type { ComponentChildren } from "preact";
import type { GameName } from "../../../shared/games/registry.ts";

/** One game's page of How to play. In an example, `_` is an empty slot, and `?` one that takes a vowel. */
export interface HelpPage {
  rules: ComponentChildren;
  example: string;
  steps: { letters: string; circled?: number[]; note: ComponentChildren }[];
  moreTitle?: string;
  more: ComponentChildren;
}

const inAndOut = (): HelpPage => ({
  rules: (
    <>
      Find the word before your five guesses run out. While you are <b>IN</b>, pick letters that are in it. A
      miss puts you <b>OUT</b>, until you pick a letter that is not. There you can play safe with a letter
      that has missed, or <b>gamble</b> on a new one: if it is absent, you have ruled it out for nothing.
    </>
  ),
  example: "Say the word is CAR",
  steps: [
    {
      letters: "C__",
      note: (
        <>
          You are IN and pick <b>C</b>. It shows.
        </>
      ),
    },
    {
      letters: "C__",
      note: (
        <>
          <b>E</b> is a miss. It costs a guess, and you are OUT.
        </>
      ),
    },
    {
      letters: "C__",
      note: (
        <>
          You gamble on <b>A</b>. Caught: it is in the word. That costs a guess, and you stay OUT.
        </>
      ),
    },
    {
      letters: "C__",
      note: (
        <>
          <b>E</b> would be the safe way back. You gamble on <b>T</b> instead, and it pays: no T, no cost, and
          you are IN.
        </>
      ),
    },
    {
      letters: "CAR",
      note: (
        <>
          Now <b>A</b> is safe, and <b>R</b> wins.
        </>
      ),
    },
  ],
  moreTitle: "Reading the keys",
  more: (
    <>
      A tick means that the word has the letter, and a cross that it does not. A dashed key has been used in
      this mode, and a repeat costs a guess. Whatever is sure to cost one says <b>−1</b>, and whatever is safe
      says <b>free</b>.
    </>
  ),
});

const jumble = (): HelpPage => ({
  rules:
    "Put the scrambled letters in order. Tap a tile to play it into the outlined slot, and tap a slot to move the outline. You can also drag or type. A wrong tile bounces back. You cannot lose, but the fewer mistakes, the better.",
  example: "Say the tray holds T S A E Y",
  steps: [
    {
      letters: "_??__",
      note: (
        <>
          Each <b>?</b> takes a vowel: A, E, I, O or U.
        </>
      ),
    },
    {
      letters: "_??_T",
      note: (
        <>
          <b>T</b> bounces off the first slot, but fits the last.
        </>
      ),
    },
    { letters: "YEAST", note: "Solved, with one mistake." },
  ],
  more: "Guess it takes the whole word at once, and a wrong word is one mistake. Shuffling is free. On a keyboard, the left and right arrows move the outline, and = starts a guess.",
});

const riddle = (): HelpPage => ({
  rules:
    "Unscramble each word, as in Jumble. Its circled letters travel to the answer, which is a pun. Take the words in any order, and if you see the answer before its letters are in, tap “I know it!” and type it.",
  example: 'Say the question is "In this kitchen, an undercooked steak is…"',
  steps: [
    {
      letters: "CRANE",
      circled: [1, 2],
      note: (
        <>
          This word gives <b>R</b> and <b>A</b>.
        </>
      ),
    },
    {
      letters: "TIGER",
      circled: [3, 4],
      note: (
        <>
          This one gives <b>E</b> and <b>R</b>.
        </>
      ),
    },
    { letters: "RARE", note: "Put them in order. The answer wins the game." },
  ],
  more: "Tap a row to get its tiles. On a keyboard, the up and down arrows change row, left and right change slot, and = starts a guess at the whole row.",
});

export const help = {
  pages: { "in-and-out": inAndOut, jumble, riddle } satisfies Record<GameName, () => HelpPage>,
  hints: "Hints",
  aboutHints: () => (
    <>
      <b>Clue</b> tells what a word means, once. <b>Reveal</b> fills its first empty place, twice at most.
      They cost no guess, and count in your result.
    </>
  ),
  race: "In a race",
  aboutRaces:
    "Everyone has the same word, and there are no hints. Solve it before the time runs out for 6 points, less one for each mistake, and at least 1. The fewest mistakes wins the round and one more point. Time breaks a tie.",
  credit: "Clues and riddles are model-written.",
  licences: "Licences",
};
