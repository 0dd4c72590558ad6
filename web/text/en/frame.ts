import type { Level } from "../../../shared/engine/rules.ts";
import { GAME_TITLES } from "../../../shared/games/registry.ts";
import { dateParts } from "../format.ts";

/** The header, and the screens that have no board. */
export const shell = {
  games: GAME_TITLES,
  tabs: "Games",
  help: "How to play",
  menu: "Menu",
  dismiss: "Dismiss",
  unsaved: "Storage is full or blocked, so progress is not saved.",
  forked: "A game was played two ways. Both are kept.",
  partMissing: "Part of the app did not download. Reload to try again.",
  notDownloaded: "Not downloaded yet",
  needsNetwork: "This part has to come from the server once. After that it works offline.",
  tryAgain: "Try again",
  playAGame: "Play a game",
};

const SEPARATOR_NAMES: Record<string, string> = { " ": "space", "-": "hyphen", "'": "apostrophe" };

/** The messages around any board. */
export const play = {
  board: "Board",
  spell: (letters: (string | null)[]) =>
    letters.map((letter) => (letter ? (SEPARATOR_NAMES[letter] ?? letter) : "blank")).join(", "),
  daily: (date: string) => {
    const { day, month, year } = dateParts(date, "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
    return `Daily · ${month} ${day}${year && `, ${year}`}`;
  },
  englishOnly: "English only",
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" } satisfies Record<Level, string>,
  sources: {
    daily: "Daily",
    dealt: "Practice",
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
};
