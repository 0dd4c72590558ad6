import type { Level } from "../../shared/engine/rules.ts";
import { catalogue } from "./catalogue.ts";
import { dateName } from "./format.ts";

const PLACE_NAMES: Record<string, string> = { " ": "space", "-": "hyphen", "'": "apostrophe" };

/** Around any board. */
export const text = catalogue("play", {
  board: "Board",
  spell: (letters: (string | null)[]) =>
    letters.map((letter) => (letter ? (PLACE_NAMES[letter] ?? letter) : "blank")).join(", "),
  daily: (date: string) => `Daily · ${dateName(date)}`,
  englishOnly: "English only",
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" } satisfies Record<Level, string>,
  sources: {
    daily: "Daily",
    dealt: "Dealt",
    own: "Hidden word",
    challenge: "Challenge",
    link: "From a link",
    list: "List",
    race: "Race",
    sealed: "Sealed game",
  },
  clue: "Clue",
  reveal: "Reveal",
  newGame: "New game",
  giveUp: "Give up",
  clueIs: (clue: string) => `Clue: ${clue}`,
  noClue: "This word has no clue. That cost nothing.",
  clueComing: "The clue is on its way.",
  cluesMissing: "The clues have not come yet. Try again in a moment.",
  ownClue: "This word comes with a clue. Tap Clue to see it.",
  revealed: "A letter is revealed.",
  notInAlphabet: (letter: string) => `This game has no ${letter}. Check your keyboard's layout.`,
});
