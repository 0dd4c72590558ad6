import * as fc from "fast-check";
import { expect, test } from "vitest";
import { readEntry } from "../../web/features/devices/read-entry.ts";

const HOST = "words.example:8787";
const GROUP = "/groups/e6b2a90d47c1435f8e0b7d52c39a16f4";

test.each([
  "K7MW-QX4D",
  " k7mw qx4d\n",
  "k7mwqx4d",
  "K7MW–QX4D",
  "Ｋ７ＭＷ－ＱＸ４Ｄ",
  "Our code is K7MW-QX4D, come along!",
])("%j is a code", (typed) => expect(readEntry(typed, HOST)).toEqual({ code: "K7MW-QX4D" }));

test.each(["K7MW-QX4D-ABCD", "K7MW-QX4D-ABCD-EFGH-JKMN"])("%j is a code too, also in a message", (code) => {
  for (const typed of [code.replaceAll("-", " "), `Keep this safe: ${code}.`])
    expect(readEntry(typed, HOST)).toEqual({ code });
});

test.each([
  [`https://${HOST}${GROUP}`, GROUP],
  [`HTTPS://WORDS.EXAMPLE:8787${GROUP}.`, GROUP],
  [`${HOST}${GROUP}`, GROUP],
  [GROUP, GROUP],
  [`Join us (http://${HOST}${GROUP}) or type K7MW-QX4D`, GROUP],
  [`See:https://${HOST}/jumble/2026-03-09!`, "/jumble/2026-03-09"],
  [`Pocketword · Jumble\nWon\n🟦🟦\nhttps://${HOST}/challenge#1.abc_-.0a1b2c`, "/challenge#1.abc_-.0a1b2c"],
  [`https://${HOST}/link#K7MW-QX4D`, "/link#K7MW-QX4D"],
  [`https://${HOST}`, "/"],
  [`https://${HOST}//elsewhere/x`, "/elsewhere/x"],
])("%j leads to %s", (typed, address) => expect(readEntry(typed, HOST)).toEqual({ address }));

test("a host may be an IPv6 address", () => {
  expect(readEntry(`http://[::1]:8787${GROUP}`, "[::1]:8787")).toEqual({ address: GROUP });
});

test.each([
  [" \u200b", "empty"],
  ["x".repeat(300_001), "too-long"],
  [`https://other.example${GROUP}`, "other-site"],
  [`https://not${HOST}${GROUP}`, "other-site"],
  [`https://other.example/?to=https://${HOST}${GROUP}`, "other-site"],
  ["K7MW-QX4", "code-length"],
  ["K0MW-QX4D-ABCD", "code-character"],
  ["K0MW-QX4D", "code-character"],
])("bad entry %# is refused with its cause", (typed, problem) =>
  expect(readEntry(typed, HOST)).toEqual({ problem }),
);

test("whatever is pasted, an address stays on this site", async () => {
  const parts = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(HOST, "https://", "/", "//", "\\", "#", "%2f", " ", "a"),
  );
  let addresses = 0;
  await fc.assert(
    fc.property(fc.array(parts), (typed) => {
      const { address } = readEntry(typed.join(""), HOST);
      if (address === undefined) return;
      addresses++;
      expect(new URL(address, `https://${HOST}`).host).toBe(HOST);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(addresses).toBeGreaterThan(20);
});
