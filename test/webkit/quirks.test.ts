// Faults that only WebKit has shown.
import { randomUUID } from "node:crypto";
import { describe, expect } from "vitest";
import { test } from "./fixtures.ts";
import { button, tile } from "./player.ts";

const TRANSPARENT = "rgba(0, 0, 0, 0)";

describe("with the page zoomed", () => {
  test.override({ zoom: 1.25 });

  test("zoom: a word's slots stay on the screen", async ({ site, player }) => {
    await player.open(`${site.url}/in-and-out/2026-01-02`);
    await player.see(".stage", "5 guesses left");
    await player.shoot("board");
    const { width, edges } = await player.run(() => ({
      width: innerWidth,
      edges: [...document.querySelectorAll(".word .blank")].map((slot) => slot.getBoundingClientRect().right),
    }));
    expect(width).toBe(320 / 1.25);
    expect(edges).toHaveLength(5);
    expect(Math.max(...edges)).toBeLessThanOrEqual(width);
  });
});

test("names: a name sits on its line, and neither it nor a title loses an accent", async ({
  site,
  player,
}) => {
  const { id } = await site.api("POST", "/groups", { title: "Équipe", name: "Éloïse" });
  await player.open(`${site.url}/groups/${id}`);
  await player.see(".group-table bdi", "Éloïse");
  await player.shoot("table");
  const { baselines, overflows } = await player.run(() => {
    const name = document.querySelector(".group-table bdi");
    // An empty inline block lies on the baseline.
    const baselineIn = (parent) => {
      const probe = parent.appendChild(document.createElement("i"));
      probe.style.display = "inline-block";
      return probe.getBoundingClientRect().bottom;
    };
    return {
      baselines: [name, name.parentElement].map(baselineIn),
      overflows: [name, document.querySelector("h1")].map((each) => getComputedStyle(each).overflowY),
    };
  });
  expect.soft(baselines[0]).toBeCloseTo(baselines[1], 0);
  expect(overflows).toEqual(["visible", "visible"]);
});

test("selection: a double click on a tile selects no text", async ({ site, player }) => {
  const puzzle = { game: "jumble", word: "yeast", scramble: "styea" };
  const id = randomUUID();
  await site.api("PUT", `/games/${id}`, { puzzle });
  await player.open(`${site.url}/games/${id}`);
  for (const letter of "yeast") {
    await player.doubleClick(tile(letter));
    expect(await player.run(() => getSelection().type), letter).not.toBe("Range");
  }
  await player.see("#result", "You won");
});

test("dates: an empty date looks empty, and half of one is not saved as none", async ({ site, player }) => {
  const { id, token } = await site.api("POST", "/groups", { title: "3B", class: true });
  const { key } = await site.api("POST", `/groups/${id}/key`, undefined, token);
  await player.open(`${site.url}/join/${key}`);
  await player.see("h1", "3B");
  await player.open(`${site.url}/groups/${id}/lists`);
  await player.click({ css: "#typed" });
  await player.type("island");
  await player.click(button("Add these words"));
  await player.see(".list-dates", "Due");
  await player.run(() => document.querySelector("#due").scrollIntoView({ block: "center" }));
  const colourOfDue = () =>
    player.run(() => getComputedStyle(document.querySelector("#due")).webkitTextFillColor);
  await player.shoot("empty");
  expect.soft(await colourOfDue()).toBe(TRANSPARENT);

  // A click would open the calendar, which the driver cannot reach.
  await player.run(() => document.querySelector("#due").focus());
  await player.type("11");
  await player.click(button("Save the list"));
  await player.see("main", "Type the day, the month and the year");
  await player.shoot("unfinished");
  expect(await colourOfDue()).not.toBe(TRANSPARENT);
  expect((await site.api("GET", `/groups/${id}`, undefined, token)).lists).toEqual([]);
});
