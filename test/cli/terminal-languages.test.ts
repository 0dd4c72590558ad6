import { beforeAll, expect, test } from "vitest";
import { buildIfStale } from "../../cli/launcher/build.js";
import { sourceOf } from "../../shared/games/dealers.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { AS_TERMINAL, pocketword } from "./command.ts";

beforeAll(() => buildIfStale(["cli"]));

/** Gives up after a clue, and checks that the clue and the meaning are the word's in that language. */
async function wordShown(game, language, ...options) {
  const { status, stdout } = pocketword(
    [game, "--language", language, ...options],
    "/clue\n/give-up\n",
    AS_TERMINAL,
  );
  const [, word] = /The word was: (.*)/.exec(stdout);
  const meaning = (await loadMeanings(language))(word);
  expect(stdout).toContain(`Clue: ${meaning}\n`);
  expect(stdout).toContain(`Meaning of ${word}: ${meaning}\n`);
  expect(status).toBe(0);
  return word;
}

const wordsOf = (entries) => entries.map((entry) => entry.split(" ")[0]);

test.each([
  ["in-and-out", "tr"],
  ["jumble", "es"],
])("%s --language %s deals that language's words", async (game, language) => {
  const { hard } = await sourceOf(game, language).pack();
  expect(wordsOf(hard)).toContain(await wordShown(game, language, "--level", "hard"));
});

test.each([
  ["in-and-out", "fr"],
  ["jumble", "de"],
])("%s --language %s --daily is that language's daily", async (game, language) => {
  const dailies = wordsOf(await sourceOf(game, language).dailies());
  expect(await wordShown(game, language, "--daily", "2026-01-03")).toBe(dailies[2]);
});
