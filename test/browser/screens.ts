// Puzzles for the tests, and the short way to each one's board.
import { makePuzzle } from "../../shared/engine/parse.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { challengePath } from "../../shared/links/fragment.ts";
import { button, gameId, nextGame, open } from "./player.ts";

export const inAndOut = (word, language = "en") => ({ game: "in-and-out", language, word });
export const jumble = (word) => ({ ...inAndOut(word), game: "jumble", scramble: word.slice(1) + word[0] });

export const CLIMB = {
  game: "climb",
  language: "en",
  steps: [
    { game: "in-and-out", word: "cup" },
    { game: "jumble", word: "planet", scramble: "tenalp" },
    { game: "in-and-out", word: "ice cream", clue: "Cold" },
  ],
};

const dailies = (await sourceOf("riddle").dailies()).slice(0, 365);

export const RIDDLE = sourceOf("riddle").unpack(dailies[0]);
export const LONGEST_RIDDLE = sourceOf("riddle").unpack(
  dailies.reduce((longest, line) => (line.length > longest.length ? line : longest)),
);
/** At every limit of the rules: 200 characters, 6 rows of 10, and 24 letters. */
export const LARGEST_RIDDLE = makePuzzle(
  {
    game: "riddle",
    question: "Which words would a wordy woman want? ".repeat(6).slice(0, 200),
    answer: "back, blac wood hand-work mark",
    rows: ["background", "blacksmith", "woodpecker", "handlebars", "workaholic", "marketable"].map(
      (word) => ({
        word,
        circled: [0, 1, 2, 3],
      }),
    ),
  },
  () => 0.3,
).puzzle;

/**
 * Does something that leads to another screen, and waits for it. The app keeps the old screen while the next one loads,
 * so the test's next step could otherwise find its button or field there.
 */
export async function changeScreen(page, act) {
  const old = await page.locator("main").elementHandle();
  await act();
  await page.waitForFunction((main) => !main.isConnected, old);
}

export const tapLink = (page, name) => changeScreen(page, () => page.getByRole("link", { name }).tap());

/** Follows a link inside the running app, for a small part of what loading the page costs. */
export function follow(page, url) {
  return changeScreen(page, () =>
    page.evaluate((href) => {
      const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
      link.click();
      link.remove();
    }, url),
  );
}

/** Opens that puzzle as a challenge, and types. It does not reload a page that is already running the app. */
export async function play(page, puzzle, typed = "") {
  if (page.url() === "about:blank") await open(page, challengePath(puzzle));
  else {
    const before = await gameId(page);
    await follow(page, challengePath(puzzle));
    await nextGame(page, before);
  }
  await page.keyboard.type(typed);
}

export async function offerInstall(page) {
  await button(page, "Share").waitFor();
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => {} })),
  );
  await page.getByRole("button", { name: /^Install/ }).waitFor();
}
