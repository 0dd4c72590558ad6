import { expect, test } from "vitest";
import { Coach } from "../../shared/coach/coach.ts";
import { knowledgeOf } from "../../shared/coach/knowledge.ts";
import { coachsPack } from "../../shared/coach/pack.ts";
import { replay } from "../../shared/engine/parse.ts";
import { sourceOf } from "../../shared/games/dealers.ts";
import { seededRandom, shuffled } from "../../shared/random.ts";
import { wholeReview } from "../bench/losses.ts";
import { letters } from "./games.ts";

const french = (word, more = { accents: "loose" }) => ({ game: "in-and-out", language: "fr", word, ...more });
const shareWon = (coach, puzzles) =>
  puzzles.filter((puzzle) => coach.play(puzzle).state.status === "won").length / puzzles.length;

test.each(["tr", "es", "de", "fr"])(
  "the coach wins at least 94 in 100 of a sample of %s",
  async (language) => {
    const pack = await coachsPack(language);
    const sample = shuffled(pack, seededRandom("coach")).slice(0, 300);
    expect(
      shareWon(new Coach(pack), sample.map(sourceOf("in-and-out", language).unpack)),
    ).toBeGreaterThanOrEqual(0.94);
  },
);

test("it wins exactly the share that it forecasts, with loose accents and with all 42 French letters", () => {
  const pack = [..."bcdflmprtvç"].flatMap((first) =>
    [..."eéèêœÿ"].flatMap((vowel) => [`${first}${vowel}s`, `${first}${vowel}é`]),
  );
  const coach = new Coach(pack);
  const shares = [{ accents: "loose" }, {}].map((accents) => {
    const puzzles = pack.map((word) => french(word, accents));
    const share = shareWon(coach, puzzles);
    expect(share).toBeCloseTo(coach.assess(knowledgeOf(replay(puzzles[0], []))).chance, 10);
    return share;
  });
  expect(shares[0]).toBeGreaterThan(shares[1]);
});

test("a review counts a key's accented forms, and reads the accents on the board", () => {
  const { steps, verdict } = wholeReview(french("pêche"), letters("eepc"), {
    usual: new Coach(["pêche", "péché", "bêche", "poche", "match"]),
  });
  expect(verdict.scope).toBe("dealt");
  expect(steps[0]).toMatchObject({ possibleAfter: 2, why: { fact: { code: "among-words", holding: 4 } } });
  const caught = wholeReview(french("thé"), letters("zeze"), { usual: new Coach(["thé", "tas"]) }).steps;
  expect(caught[1].possibleAfter).toBe(1);
  expect(caught[3]).toMatchObject({ rating: "best", why: { fact: { code: "known-present" } } });
});

test.each(["maïs", "cœur brisé", "l'été"])(
  "on %s, which its pack lacks, it plays only keys and wastes none",
  (word) => {
    const { moves } = new Coach(["école", "maison", "été", "cœur"]).play(french(word));
    expect(moves.filter(({ letter, result }) => !/[a-z]/.test(letter) || result === "repeat")).toEqual([]);
    expect(moves.some(({ result }) => result === "hit")).toBe(true);
  },
);
