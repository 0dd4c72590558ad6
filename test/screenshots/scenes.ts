import {
  button,
  currentGame,
  hideWord,
  open,
  playTiles,
  setTime,
  slot,
  tapKeys,
  tile,
} from "../browser/player.ts";

export const TODAY = "2026-03-09";
const CLIMB_DAY = "2027-01-01";

async function place(page, word, indexes, row = 0) {
  for (const index of indexes) {
    await slot(page, index, row).tap();
    await tile(page, word[index]).tap();
  }
}

async function inAndOut(page, letters) {
  await open(page, "/in-and-out");
  await hideWord(page, "pocket");
  await tapKeys(page, letters);
}

async function riddle(page) {
  await open(page, `/riddle/${TODAY}`);
  const [first, second] = (await currentGame(page)).puzzle.rows;
  await page.keyboard.type(first.word);
  await playTiles(page, second.word.slice(0, 2));
}

/** Each plays up to the moment of one picture. Dailies never change, so neither do these. */
export const SCENES = {
  in: (page) => inAndOut(page, "easot"),
  out: (page) => inAndOut(page, "easotpr"),
  async jumble(page) {
    await open(page, `/jumble/${TODAY}`);
    await place(page, (await currentGame(page)).puzzle.word, [0, 1, 4]);
  },
  riddle,
  async climb(page) {
    await setTime(page, `${CLIMB_DAY}T12:00Z`);
    await open(page, "/climb");
    const { steps } = (await currentGame(page)).puzzle;
    for (const [index, { game, word }] of steps.slice(0, 9).entries()) {
      if (index > 0) await button(page, "Climb on").tap();
      await page.keyboard.type(game === "jumble" ? word : [...new Set(word)].join(""));
    }
    await page.locator(".sense").getByText(/\w/).waitFor();
  },
  wide: riddle,
};
