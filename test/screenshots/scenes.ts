import { currentGame, hideWord, open, playTiles, slot, tapKeys, tile } from "../browser/player.ts";

export const TODAY = "2026-03-09";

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
  wide: riddle,
};
