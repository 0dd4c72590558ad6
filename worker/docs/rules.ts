// The rules for someone who plays through the API. /llms.txt, /api/docs and the MCP server all show this one text.
import { MAX_REVEALS } from "../../shared/engine/hints.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { CLIMB } from "../../shared/games/climb/config.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { STARTING_GUESSES } from "../../shared/games/in-and-out/rules.ts";
import { GAME_NAMES, GAME_TITLES, type GameName } from "../../shared/games/registry.ts";
import { MAX_ROWS, MIN_ROWS } from "../../shared/games/riddle/parse.ts";
import { TRIES } from "../../shared/games/spell/rules.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";

function choices(values: readonly string[]): string {
  return values.map((value) => `\`${value}\``).join(", ");
}

export const STARTING = [
  `To have a puzzle dealt, send \`{"game":"jumble"}\`. \`game\` is one of ${choices(DEALT_GAMES)}. You may add a \`level\` (${choices(LEVELS)}) and a \`language\` (${choices(LANGUAGES)}). For a daily, send a \`date\` in place of the level: \`{"game":"riddle","date":"today"}\` goes by UTC, and \`2026-03-09\` is a past one. A riddle is dealt only in English, and Spell is never dealt.`,
  'To set a puzzle of your own, send `{"game":"in-and-out","word":"car"}`, or the same for `jumble` or `spell`, with a `clue` if you like. A riddle needs only `{"game":"riddle","question":"What do you call a sleeping bull?","answer":"a bulldozer"}`, and its rows are chosen for it. A climb takes `{"game":"climb","steps":[{"game":"in-and-out","word":"stone"},{"game":"jumble","word":"planet"}]}`.',
  "The reply is the game. Keep its `id`, which is the right to play it. The game is `sealed`: the server keeps the solution to itself until the end.",
];

export const MOVING = [
  'Send a list of moves, as in `{"moves":[{"letter":"e"}]}`. They apply in order, so send one at a time when the next depends on its result. Every position and row counts from 0.',
  'In And Out takes `{"letter":"e"}`. Jumble takes `{"word":"yeast"}` or `{"from":2,"to":0}`. A riddle takes either of those with a `row`, as in `{"row":0,"word":"yeast"}`. A climb takes the moves of its `view.currentGame`. Spell takes `{"word":"yeast"}`.',
  `\`{"action":"clue"}\` puts the word's meaning in the view's \`clue\`, once a word; it is \`null\` if there is none. \`{"action":"reveal"}\` fills the leftmost empty place, ${MAX_REVEALS} times a word, but never the last one. These hints cost no guess. In a riddle they need a \`row\`, and the answer has none. \`{"action":"give-up"}\` loses the game.`,
  "A move that makes no sense is refused with its cause, and costs nothing. The moves before it stand, and those after the game's last are ignored. Add `base`, the number of moves that the game already has, to make a request safe to repeat.",
];

const READING = [
  "`status` is `playing`, `won` or `lost`. `moves` lists the moves so far, each with its `result`, and `view` is what the player sees. The aim is to win with few `mistakes` and `hints`. A finished game also has its `puzzle`, a `share` text to post, and the word's `meaning` if one is known.",
];

const GAMES: Record<GameName, string[]> = {
  "in-and-out": [
    `Find the word a letter at a time, as in Hangman, but with two modes. Check \`view.mode\` before every move. You start in IN with ${STARTING_GUESSES} guesses, win when the whole word shows, and lose when \`guessesLeft\` is 0. A whole word cannot be guessed.`,
    "In IN, name a letter that is in the word. A `hit` shows it wherever it occurs. A `miss` costs a guess and sends you to OUT.",
    "In OUT, name a letter that is NOT in the word. If it is not, that is `clear`, and you are back in IN. If it is, you are `caught`: that costs a guess, nothing shows, and you stay in OUT. Play that letter again once you are in IN.",
    "A letter that was already used in the same mode is a `repeat`, which costs a guess and leaves you in OUT. The modes remember their letters apart, in `usedIn` and `usedOut`. So the letter that you just missed is a safe way out of OUT, unless it is in `usedOut`. A new letter there is a gamble.",
    "`board` has the word's letters, with `null` for each that is hidden. The text board shows those as `-`, and ends with the used letters. If the view has `accents`, a plain letter also finds its accented forms.",
  ],
  jumble: [
    "Unscramble the letters of `view.tray`. Each of `slots` has its `letter`, or `null` while it is empty, and `vowel` tells whether it takes a vowel. The text board shows an empty slot as `?` for a vowel and `_` for any other letter.",
    "A `word` move guesses the whole word, with any letters that are already placed. Or move the letter at tray position `from` to slot `to`: if that is `correct`, it leaves the tray, and the tray is renumbered. An `incorrect` move is one mistake and changes nothing. Only the puzzle's own word is right. Any other is a mistake, even if it does not fit the slots, but mistakes never lose the game.",
  ],
  riddle: [
    `\`view.question\` has a punning answer. \`rows\` holds ${MIN_ROWS} to ${MAX_ROWS} Jumbles, and then the answer as the last row. Each is played as a Jumble, in any order. A letter that is placed in a \`circled\` slot joins the answer's tray, and together those are exactly the answer's letters. The text board shows those slots in brackets.`,
    '`pattern` shows how the answer reads, with `_` for each letter. Its spaces and punctuation are not slots. You win by filling the answer, which you may guess at any time: after four Jumbles, that is `{"row":4,"word":"spare time"}`.',
  ],
  climb: [
    `Solve a ladder of words, which are In And Out and Jumble in turn. A dealt one has ${CLIMB.inAndOutLevels.length + CLIMB.jumbleLetters.length} \`steps\`. \`view.currentGame\` names the present step's game, and \`current\` is that game's view. Solving a word brings the next at once, so end a list of moves there.`,
    `All the words share ${CLIMB.lives} \`lives\`. Each mistake, in a Jumble too, and each reveal costs one, and with none left the climb is lost. A solved word gives ${CLIMB.livesForWord} back, up to ${CLIMB.maxLives}. \`clues\` tells how many free clues are left for the whole climb, and \`reveals\` how many the present word has had.`,
    `In OUT, \`gold\` lists the ${CLIMB.goldLetters} commonest letters that you have not played. Clearing one wins back the life that the miss cost, and being caught costs another. The safe way out still works, and wins nothing.`,
  ],
  spell: [
    `Type a word correctly in ${TRIES} tries. One player sets the word and passes the \`id\` to another, who asks for its \`clue\` first, since nothing else tells which word it is. Accents, apostrophes, spaces and hyphens count, and case does not.`,
    "Each of `view.tries` marks its characters as `right` or not, and has a `letter` of `null` where some are missing. `triesLeft` counts down. A reveal adds the next character to `begins`, even if it is the last.",
  ],
};

/** Paragraphs under their titles. Their only markup is `code`. */
export const RULES: [title: string, paragraphs: string[]][] = [
  ["Starting a game", STARTING],
  ["Making moves", MOVING],
  ["Reading a game", READING],
  ...GAME_NAMES.map((game): [string, string[]] => [GAME_TITLES[game], GAMES[game]]),
];

/** The titles are bold, since llms.txt keeps headings for its lists of links. */
export const RULES_MARKDOWN = RULES.flatMap(([title, paragraphs]) => [`**${title}**`, ...paragraphs]).join(
  "\n\n",
);
