import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Inflate } from "fflate";
import { expect, test, vi } from "vitest";
import { pack, unpack } from "../../shared/links/fragment.ts";
import { MAX_ENTRIES } from "../../shared/lists/list.ts";
import { themedLists } from "../../shared/lists/themed.ts";
import { seededRandom } from "../../shared/random.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { MAX_WRITTEN } from "../../shared/words/parse.ts";
import { listPath, parseListLink } from "../../web/navigation/links.ts";
import { fragmentWith } from "../formats/fragment.ts";

const ORIGIN = "https://pocketword.a-school-with-a-long-name.workers.dev";
const textOfSize = (bytes) => `"${"x".repeat(bytes - 2)}"`;

test.each(LANGUAGES)("every ready-made list in %s has a link of under 2,000 characters", (language) => {
  for (const list of LANGUAGES.flatMap((reader) => themedLists(language, reader))) {
    expect((ORIGIN + listPath(list)).length, list.title).toBeLessThan(2000);
    expect(parseListLink(pack(list))).toEqual({ ok: true, list });
  }
});

test("zlib reads our data, and we read its own at any level", () => {
  const [list] = themedLists("tr", "fr");
  expect(JSON.parse(inflateRawSync(Buffer.from(pack(list).split(".")[1], "base64url")))).toEqual(list);
  for (const level of [0, 1, 9])
    expect(unpack(fragmentWith(2, deflateRawSync(JSON.stringify(list), { level }))).value).toEqual(list);
});

test("the largest list fits, even when it hardly compresses", () => {
  const random = seededRandom("largest");
  const text = (length, first, range) =>
    String.fromCodePoint(...Array.from({ length }, () => first + Math.floor(random() * range)));
  const wide = (length) => text(length, 0x30000, 0xd0000);
  const entries = Array.from({ length: MAX_ENTRIES }, () => ({
    word: text(45, 0xe7, 5),
    written: wide(MAX_WRITTEN),
    clue: wide(200),
  }));
  const list = { title: wide(60), game: "in-and-out", language: "fr", showClues: true, entries };
  expect(parseListLink(pack(list))).toEqual({ ok: true, list });
});

test("a link may inflate to 300,000 bytes, and no more", () => {
  const open = (bytes) => unpack(fragmentWith(2, deflateRawSync(textOfSize(bytes))));
  expect(open(300_000).ok).toBe(true);
  expect(open(300_001).reason.code).toBe("link-damaged");
  expect(unpack(fragmentWith(1, textOfSize(300_000))).reason.code).toBe("link-damaged");
});

test("inflating stops at the limit, and leaves the rest unread", () => {
  const data = deflateRawSync(textOfSize(30_000_000));
  const push = vi.spyOn(Inflate.prototype, "push");
  expect(unpack(fragmentWith(2, data)).reason.code).toBe("link-damaged");
  const read = push.mock.calls.reduce((sum, [chunk]) => sum + chunk.length, 0);
  push.mockRestore();
  expect(read).toBeGreaterThan(0);
  expect(read).toBeLessThan(data.length / 50);
});
