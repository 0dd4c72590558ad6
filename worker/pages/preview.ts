import { isDate } from "../../shared/dates.ts";
import { dealtLanguage, isDealtGame } from "../../shared/games/dealers.ts";
import { GAME_TITLES, type GameName } from "../../shared/games/registry.ts";
import { textOf } from "../../shared/games/texts.ts";
import { ALPHABETS, LANGUAGES } from "../../shared/words/alphabets.ts";

/** What a chat app shows of a link. Nothing stored is read to make one, so it can give nothing away. */
export interface Preview {
  title: string;
  line: string;
  /** Its name in web/public/previews/. */
  picture: "app" | "daily" | "race";
}

const APP: Preview = {
  title: "Pocketword",
  line: "Small word games that play offline, with no account.",
  picture: "app",
};

/** By a path's first name. */
const PAGES: Record<string, Preview> = {
  races: {
    title: "Race your friends on Pocketword",
    line: "One puzzle for everyone, live. Tap to take part, with no account.",
    picture: "race",
  },
  groups: {
    title: "Join a group on Pocketword",
    line: "See how you all did on the day's puzzles. No spoilers, and no account.",
    picture: "daily",
  },
  list: {
    title: "A word list on Pocketword",
    line: "Play it word by word, online or off, with no account.",
    picture: "app",
  },
  join: {
    title: "Join in on Pocketword",
    line: "Someone has invited you to play. Tap to take part, with no account.",
    picture: "app",
  },
  challenge: {
    title: "A Pocketword challenge",
    line: "A friend has a puzzle for you. Can you solve it?",
    picture: "app",
  },
  make: {
    title: "Make a puzzle on Pocketword",
    line: "Type a riddle or a word. Play it, share it, print it or put it on your site.",
    picture: "app",
  },
  games: {
    title: "A game of Pocketword",
    line: "Open it to go on where it was left.",
    picture: "app",
  },
};

/** A path's first name, with a language before it and a date after it. What a chat app has added behind those is left unread. */
const PATH_START = /^\/+(?:([a-z]{2})\/)?([a-z]+(?:-[a-z]+)*)(?:\/(\d{4}-\d\d-\d\d))?/;

/** `path` is decoded. */
export function previewOf(path: string): Preview {
  // Chat apps slip in invisible characters to wrap a link.
  const [, prefix, name = "", date] = PATH_START.exec(path.replace(/\p{Cf}/gu, "")) ?? [];
  if (prefix) {
    const language = LANGUAGES.find((each) => each === prefix && each !== "en");
    return language && isDealtGame(name) && dealtLanguage(name, language) === language
      ? gamePreview(name, `${GAME_TITLES[name]} in ${ALPHABETS[language].name}`, date)
      : APP;
  }
  if (isDealtGame(name)) return gamePreview(name, GAME_TITLES[name], date);
  return (Object.hasOwn(PAGES, name) && PAGES[name]) || APP;
}

function gamePreview(name: GameName, game: string, date: string | undefined): Preview {
  const line = textOf(name).about;
  return date && isDate(date)
    ? { title: `Pocketword's daily ${game}, ${spell(date)}`, line, picture: "daily" }
    : { title: `${game} on Pocketword`, line, picture: "app" };
}

/** As "Mar 9, 2026". */
function spell(date: string): string {
  const [, day, month, year] = new Date(date).toUTCString().split(" ");
  return `${month} ${Number(day)}, ${year}`;
}
