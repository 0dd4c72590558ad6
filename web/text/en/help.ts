import type { GameName } from "../../../shared/games/registry.ts";

/**
 * One game's page of How to play. Text between asterisks is bold. In an example, `_` is an empty slot, and `?` one
 * that takes a vowel.
 */
interface HelpPage {
  rules: string;
  example: string;
  steps: { letters: string; circled?: number[]; note: string }[];
  moreTitle?: string;
  more: string;
  /** It is set only if the game's hints differ from the usual ones. */
  aboutHints?: string;
}

const inAndOut: HelpPage = {
  rules:
    "Find the word before your five guesses run out. While you are *IN*, pick letters that are in it. A miss puts you *OUT*, until you pick a letter that is not. There you can play safe with a letter that has missed, or *gamble* on a new one: if it is absent, you have ruled it out for nothing.",
  example: "Say the word is CAR",
  steps: [
    { letters: "C__", note: "You are IN and pick *C*. It shows." },
    { letters: "C__", note: "*E* is a miss. It costs a guess, and you are OUT." },
    {
      letters: "C__",
      note: "You gamble on *A*. Caught: it is in the word. That costs a guess, and you stay OUT.",
    },
    {
      letters: "C__",
      note: "*E* would be the safe way back. You gamble on *T* instead, and it pays: no T, no cost, and you are IN.",
    },
    { letters: "CAR", note: "Now *A* is safe, and *R* wins." },
  ],
  moreTitle: "Reading the keys",
  more: "A tick means that the word has the letter, and a cross that it does not. A dashed key has been used in this mode, and a repeat costs a guess. Whatever is sure to cost one says *−1*, and whatever is safe says *free*.",
};

const jumble: HelpPage = {
  rules:
    "Put the scrambled letters in order. Tap a tile to play it into the outlined slot, and tap a slot to move the outline. You can also drag a tile, or type the word. A wrong tile bounces back. You cannot lose, but the fewer mistakes, the better.",
  example: "Say the tray holds T S A E Y",
  steps: [
    { letters: "_??__", note: "Each *?* takes a vowel: A, E, I, O or U." },
    { letters: "_??_T", note: "*T* bounces off the first slot, but fits the last." },
    { letters: "YEAST", note: "Solved, with one mistake." },
  ],
  more: "Type on your keyboard, or tap Guess it. Typed letters cost nothing until they make a word, and a wrong word is one mistake. You may leave out accents, and letters that are placed. Shuffling is free. The left and right arrows move the outline.",
};

const riddle: HelpPage = {
  rules:
    "Unscramble each word, as in Jumble. Its circled letters travel to the answer, which is a pun. Take the words in any order, and if you see the answer before its letters are in, tap “I know it!” and type it.",
  example: 'Say the question is "In this kitchen, an undercooked steak is…"',
  steps: [
    { letters: "CRANE", circled: [1, 2], note: "This word gives *R* and *A*." },
    { letters: "TIGER", circled: [3, 4], note: "This one gives *E* and *R*." },
    { letters: "RARE", note: "Put them in order. The answer wins the game." },
  ],
  more: "Tap a row to get its tiles. On a keyboard, the up and down arrows change row, and you can type each word as in Jumble.",
};

const climb: HelpPage = {
  rules:
    "Climb a mountain of 16 words, In And Out and Jumble in turn, on *five lives*. Each mistake costs a life, and each solved word wins one back. When you are OUT, three letters are *gold*: pick one that is not in the word, and you win back the life that the miss cost.",
  example: "Say the word is STONE",
  steps: [
    { letters: "ST___", note: "*A* is a miss. It costs a life, and you are OUT." },
    {
      letters: "ST___",
      note: "E, O and I are gold. You pick *I*. There is none, so the life is back, and you are IN. E or O would have cost another.",
    },
    { letters: "STONE", note: "Solved. You win a life, up to five, and go up a step." },
  ],
  more: "You can leave at any move, and go on later. The higher climb is the better one, and then the one with more lives. A streak counts the days on which you finish the daily climb with at least one word solved.",
  aboutHints:
    "*Clue* tells what a word means. It costs no life, but a climb has only three. *Reveal* fills the first empty place, twice a word at most, and costs a life.",
};

const spell: HelpPage = {
  rules:
    "Listen to the word, or look at it, and then spell it in *three tries*. It is covered as soon as you type. Accents, apostrophes and hyphens count. Capitals and other punctuation do not.",
  example: "Say the word is RABBIT",
  steps: [
    { letters: "RAB_IT", note: "You type *rabit*. A box shows where something is missing." },
    { letters: "RABBET", note: "You type *rabbet*. The wrong *e* is underlined." },
    { letters: "RABBIT", note: "Right, with two mistakes." },
  ],
  more: "Hearing or seeing the word again is free, but a look clears what you have typed. The *àé* key has more letters.",
};

const pages: Record<GameName, HelpPage> = { "in-and-out": inAndOut, jumble, riddle, climb, spell };

export const help = {
  pages,
  hints: "Hints",
  aboutHints:
    "*Clue* tells what a word means, once. *Reveal* fills its first empty place, twice at most. They cost no guess, and count in your result.",
  race: "In a race",
  aboutRaces:
    "Everyone has the same word, and there are no hints. Solve it before the time runs out for 6 points, less one for each mistake, and at least 1. The fewest mistakes wins the round and one more point. Time breaks a tie.",
  credit: "Clues and riddles are model-written.",
  licences: "Licences",
};
