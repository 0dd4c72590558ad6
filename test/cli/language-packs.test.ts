import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { parseClues, readClues } from "../../cli/packs/clues.ts";
import { checkedWords, languageModules } from "../../cli/packs/language.ts";
import { languageData } from "../../cli/packs/language-data.ts";
import { OTHER_LANGUAGES } from "../../cli/packs/language-sources.ts";
import { fairScramble } from "../../cli/packs/scramble.ts";
import { wordOf } from "../../cli/packs/word-dailies.ts";
import { addDays } from "../../shared/dates.ts";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { LEVELS } from "../../shared/engine/rules.ts";
import { deal, sourceOf } from "../../shared/games/dealers.ts";
import { spareEntries } from "../../shared/games/riddle/spare-words.ts";
import { isOffensive } from "../../shared/lists/offensive.ts";
import { seededRandom } from "../../shared/random.ts";
import { fold } from "../../shared/words/alphabets.ts";
import { daily } from "../../shared/words/daily.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";

const GAMES = ["in-and-out", "jumble"];
const FAR_FUTURE = Date.UTC(2200, 0);

const naughtyWords = createRequire(import.meta.url)("naughty-words");
/** Listed there, and the clues use their plain sense. */
const HARMLESS = ["maciza", "folle"];

const loaded = {};
const dataOf = (language) => (loaded[language] ??= languageData(language));

describe.each(OTHER_LANGUAGES)("%s", async (language) => {
  const folder = new URL(`../../shared/packs/${language}/`, import.meta.url);
  const clues = readClues(language);
  const packs = Object.fromEntries(
    await Promise.all(GAMES.map(async (game) => [game, await sourceOf(game, language).pack()])),
  );
  const entriesOf = (game) => LEVELS.flatMap((level) => packs[game][level]);
  const failing = (isBad) => [...clues].filter(([word, { text }]) => isBad(text, word)).map(([word]) => word);
  const wordsOf = (text) => fold(text, language).match(/\p{L}+/gu);
  const data = await dataOf(language);

  it("holds a riddle's spare words to the Jumble pack's checks", () => {
    const jumbles = new Set(entriesOf("jumble").map(wordOf));
    const unfit = spareEntries(language).filter((entry) => {
      const word = wordOf(entry);
      const isFit =
        data.isWord(word) && !jumbles.has(word) && !data.profanity.has(word) && !data.isAmbiguous(word);
      return !isFit || entry !== `${word} ${fairScramble(word, data)}`;
    });
    expect(unfit).toEqual([]);
  });

  it("has exactly the generator's packs (if not, run `npm run packs`)", async () => {
    // A long word has thousands of orders, and trying them all takes a minute. One long word in 30 is tried here.
    const jumbles = new Set(entriesOf("jumble").map(wordOf));
    const sample = new Set([...clues.keys()].filter((_, index) => index % 30 === 0));
    const isAmbiguous = (word) =>
      word.length < 8 || sample.has(word) ? data.isAmbiguous(word) : !jumbles.has(word);
    const modules = await languageModules(language, { ...data, isAmbiguous });
    expect(Object.keys(modules).sort()).toEqual(readdirSync(folder).sort());
    for (const [name, source] of Object.entries(modules))
      expect(readFileSync(new URL(name, folder), "utf8")).toBe(source);
  });

  it("keeps the first board's file within 2,300 bytes", () => {
    const code = readFileSync(new URL("index.ts", folder), "utf8").replace(/^(\/\/|import type).*\n/gm, "");
    expect(gzipSync(code).length).toBeLessThanOrEqual(2300);
  });

  it.each(GAMES)("has 1,200 playable words of %s, in three levels, with Easy for learners", (game) => {
    const entries = entriesOf(game);
    expect(new Set(entries.map(wordOf)).size).toBe(entries.length);
    expect(entries.length).toBeGreaterThanOrEqual(1200);
    for (const level of LEVELS) expect(packs[game][level].length).toBeGreaterThan(300);
    expect(packs[game].easy.filter((entry) => clues.get(wordOf(entry)).label === "h")).toEqual([]);
    const puzzles = entries.map(sourceOf(game, language).unpack);
    expect(puzzles.map((puzzle) => makePuzzle(puzzle).puzzle)).toEqual(puzzles);
  });

  it("has scrambles that are clean, are no word, and give little away, in its dailies too", async () => {
    const unfair = [...entriesOf("jumble"), ...(await sourceOf("jumble", language).dailies())].filter(
      (entry) => {
        const [word, scramble] = entry.split(" ");
        const inPlace = [...word].filter((letter, index) => letter === scramble[index]);
        const hasRun = [...word.slice(2)].some((_, index) => scramble.includes(word.slice(index, index + 3)));
        return inPlace.length > 1 || hasRun || isOffensive(scramble, language) || data.isWord(scramble);
      },
    );
    expect(unfair).toEqual([]);
  });

  it("has no daily word twice in 480 days, in either game, and then begins again", async () => {
    const on = async (game, day) =>
      (await daily(game, addDays("2026-01-01", day), FAR_FUTURE, language)).puzzle;
    const puzzles = await Promise.all(
      GAMES.flatMap((game) => Array.from({ length: 480 }, (_, day) => on(game, day))),
    );
    expect(new Set(puzzles.map(({ word }) => word)).size).toBe(960);
    expect(puzzles.filter((each) => each.language !== language || !/^.{5,8}$/.test(each.word))).toEqual([]);
    expect([await on("in-and-out", 480), await on("jumble", 959)]).toEqual([puzzles[0], puzzles[959]]);
  });

  it("deals no riddle", async () => {
    const { reason } = await daily("riddle", "2026-03-09", FAR_FUTURE, language);
    expect(reason).toEqual({ code: "language-not-dealt", language });
    const dealing = { level: "easy", today: "2026-03-09", random: seededRandom("riddle"), language };
    await expect(deal("riddle", dealing)).rejects.toThrow("language-not-dealt");
  });

  it("finds each word's clue", async () => {
    const meaningOf = await loadMeanings(language);
    expect(failing((clue, word) => meaningOf(word) !== clue)).toEqual([]);
  });

  it("has clues of under 80 characters, with no blank, and no two alike", () => {
    expect(failing((clue) => clue.length >= 80 || /…|\.\.|_|--| {2}|^[ \p{Ll}]|[ .]$/u.test(clue))).toEqual(
      [],
    );
    expect(new Set([...clues.values()].map(({ text }) => text)).size).toBe(clues.size);
  });

  it("has no clue with a word that starts with its own", () => {
    expect(failing((clue, word) => wordsOf(clue).some((other) => other.startsWith(word)))).toEqual([]);
  });

  it("has no profanity in a clue", () => {
    // cuss is no use here: it rates everyday words such as "leche" and "mettre" as likely profane.
    const phrases = (naughtyWords[language] ?? [])
      .map((phrase) => fold(phrase, language))
      .filter((phrase) => !HARMLESS.includes(phrase))
      .map((phrase) => ` ${phrase} `);
    const found = [...clues].flatMap(([word, { text }]) => {
      const spaced = ` ${wordsOf(text).join(" ")} `;
      return phrases.filter((phrase) => spaced.includes(phrase)).map((phrase) => `${word}:${phrase}`);
    });
    expect(found).toEqual([]);
  });
});

describe("the generator of a language", () => {
  it.each([
    ["es", "sol|e", "4 to 10 letters"],
    ["es", "garçon|e", "4 to 10 letters"],
    ["es", "cancion|e", "no stem"],
    ["es", "caminos|e", "no stem"],
    ["fr", "london|e", "no stem"],
    ["de", "strasse|e", "no stem"],
    ["fr", "merde|e", "profane"],
    ["es", "anteojero|m", "not in the frequency list"],
  ])("in %s refuses %s", async (language, line, cause) => {
    const data = await dataOf(language);
    expect(() => checkedWords(parseClues(`${line}|Clue`), language, data)).toThrow(cause);
  });

  it("takes a German noun, and a beginner's word that the frequency list lacks", async () => {
    const data = await dataOf("de");
    expect(data.ranks.has("lineal")).toBe(false);
    expect(checkedWords(parseClues("straße|m|Weg\nlineal|e|Messstab"), "de", data)).toHaveLength(2);
  });

  it.each([
    ["a noun stored as a form of another", "katze auge decke felsen"],
    ["a derived word", "wohnung lehrerin stückchen essbar unmöglich verbringen"],
    ["a compound", "bahnhof frühstück erdbeere vorführung"],
  ])("takes %s as a German base form", async (_, words) => {
    const { isStem } = await dataOf("de");
    expect(words.split(" ").filter((word) => !isStem(word))).toEqual([]);
  });

  it.each([
    ["a plural in e", "tage jahre flugzeuge"],
    ["a plural that starts compounds", "katzen augen hunde kinder"],
    ["an inflection of a derived word", "wohnungen lehrerinnen essbare unmögliche versuchte"],
    ["an inflection of a compound", "haustüren handschuhe bahnhofs"],
    ["a misspelling", "katse wonung fussbal"],
  ])("refuses %s in German", async (_, words) => {
    expect(words.split(" ").filter((await dataOf("de")).isStem)).toEqual([]);
  });

  it("deals a German beginner's first nouns", () => {
    const clues = readClues("de");
    const nouns = "katze auge decke wohnung zeitung freundin bahnhof frühstück geburtstag fußball".split(" ");
    expect(nouns.filter((word) => clues.get(word)?.label !== "e")).toEqual([]);
  });

  it.each([
    ["es", "costa", true], // "casto"
    ["fr", "conserver", true], // "converser"
    ["de", "dame", true], // "Made"
    ["tr", "çiçek", true], // "çekiç"
    ["tr", "havuç", false],
  ])("in %s tells whether %s has a second answer", async (language, word, expected) => {
    expect((await dataOf(language)).isAmbiguous(word)).toBe(expected);
  });

  it("counts an inflected form as a second answer", async () => {
    const data = await dataOf("es");
    // The only other word that fits "conserva" is "conversa", of "conversar".
    expect([data.isStem("conversa"), data.isAmbiguous("conserva")]).toEqual([false, true]);
  });
});
