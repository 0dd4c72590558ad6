import { describe, expect, test } from "vitest";
import { challengePath } from "../../shared/links/fragment.ts";
import { mendAddress } from "../../web/navigation/address.ts";
import { parseChallenge, parseContinuation } from "../../web/navigation/links.ts";
import { continuePath, played } from "./records.ts";
import { CAR } from "./simulation/fixtures.ts";

const ORIGIN = "https://pocketword.test";
const ID = "c9b391184108bbe7d229d99b627bec77";

const LINKS = [
  ["the app", "/"],
  ["a game", "/in-and-out"],
  ["a daily", "/jumble/2026-01-05"],
  ["a race", `/races/${ID}`],
  ["a bare game", `/games/${ID}`],
  ["a challenge", challengePath(CAR), parseChallenge],
  ["a continuation", continuePath(played(ID, "ca")), parseContinuation],
];

const PUNCTUATION = [...".,;:!?…'\"’”»。、！？，؟،۔।።", "...", "?!", ". See you", "👍", "❤️"];
const BRACKETS = [...")]}>）」】", ").", "))"];
const MARKS = ["*", "**", "~~", "`", "||", "*."];
const WORD_MARKS = ["_", "__", "-", "_."];
const INVISIBLE = [..."\u200b\u200c\u200d\u2060\ufeff\u00ad\u200e\u202c"];

const percentEncoded = (text) => Buffer.from(text).toString("hex").replace(/../g, "%$&");

describe.each(LINKS)("a link to %s", (name, link, parse?) => {
  const [path, fragment = ""] = link.split("#");

  /** Both as it is, and as a browser respells it. */
  function expectOpens(sent) {
    const { pathname, hash } = new URL(ORIGIN + sent);
    for (const address of [sent, pathname + hash]) {
      const mended = mendAddress(address);
      expect(mended.path, address).toBe(path);
      if (parse) expect(parse(mended.fragment), address).toEqual({ ...parse(fragment), ok: true });
    }
  }

  test("is unchanged when it is clean", () => {
    expect(mendAddress(link)).toEqual({ path, fragment });
  });

  test.each([
    ["punctuation of any script", PUNCTUATION],
    ["a bracket", BRACKETS],
    // A game's id may itself end in one of these.
    ["a markdown mark", name === "a bare game" ? MARKS : [...MARKS, ...WORD_MARKS]],
    ["the rest of a markdown link", [`](${ORIGIN}${link})`]],
  ])("opens with %s after it, raw or percent-encoded", (_kind, endings) => {
    for (const ending of endings) {
      expectOpens(link + ending);
      expectOpens(link + percentEncoded(ending));
    }
  });

  test("opens with an escape after it that was cut short", () => {
    for (const ending of ["%", "%E3", "%E3%80"]) expectOpens(link + ending);
  });

  test("opens with an invisible character anywhere in it", () => {
    for (let at = 1; at <= link.length; at++)
      expectOpens(link.slice(0, at) + INVISIBLE[at % INVISIBLE.length] + link.slice(at));
  });

  test("opens with all of that at once, and its # escaped", () => {
    expectOpens(`${link.replace("#", "\u200b%23")}\u200b**)。`);
  });
});

test.each(["_", "-"])("a game's id keeps the %s that it ends in", (last) => {
  expect(mendAddress(`/games/a-game-of-my-own${last}.`).path).toBe(`/games/a-game-of-my-own${last}`);
});

test.each(["//other.test/jumble", "/%2Fother.test", "/\\other.test", "/\u200b/other.test"])(
  "%s is not mended into another site's address",
  (address) => {
    expect(new URL(mendAddress(address).path, ORIGIN).origin).toBe(ORIGIN);
  },
);
