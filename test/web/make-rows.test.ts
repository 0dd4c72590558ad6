import { expect, test } from "vitest";
import { trayOf } from "../../shared/games/riddle/circles.ts";
import { loadRowWords } from "../../shared/games/riddle/maker.ts";
import { isOffensive } from "../../shared/lists/offensive.ts";
import { draftOf } from "../../web/features/make/draft.ts";
import { withNewRows, withRowReplaced } from "../../web/features/make/rows.ts";
import { phrasesIn } from "../bench/phrases.ts";

test("after a swap the answer's tray is still clean, and not in order", async () => {
  const words = await loadRowWords("en");
  const faulty = phrasesIn("en").filter((answer) => {
    const { draft } = withNewRows({ ...draftOf(undefined, "en"), answer }, words);
    const tray = trayOf(withRowReplaced(draft, words, 0).draft.rows);
    return isOffensive(tray, "en") || tray === draft.solution.replace(/\P{L}/gu, "");
  });
  expect(faulty).toEqual([]);
});
