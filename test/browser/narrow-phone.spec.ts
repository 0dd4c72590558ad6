// Long labels and names at the narrowest width.
import { expect, test } from "./fixtures.ts";
import { button } from "./player.ts";

test.use({ viewport: { width: 320, height: 640 } });

/** The least room between each element's text and its top or bottom edge. */
const roomAroundText = (locator) =>
  locator.evaluateAll((elements) =>
    elements.map((element) => {
      const box = element.getBoundingClientRect();
      const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      const gaps = [];
      while (texts.nextNode()) {
        const range = document.createRange();
        range.selectNode(texts.currentNode);
        const { top, bottom } = range.getBoundingClientRect();
        gaps.push(top - box.top, box.bottom - bottom);
      }
      return Math.min(...gaps);
    }),
  );

/** The parts of a line of figures that are split over two lines. */
const splitFigures = (locator) =>
  locator.evaluate((element) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const split = [];
    while (texts.nextNode()) {
      for (const { 0: figure, index } of texts.currentNode.data.matchAll(/[^·\s][^·]*[^·\s]/g)) {
        const range = document.createRange();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + figure.length);
        if (range.getClientRects().length > 1) split.push(figure);
      }
    }
    return split;
  });

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("a teacher can read the list's title, and wrapped rows keep clear of their neighbours", async ({
    page,
    site,
  }) => {
    const list = { title: "Semaine 12 : accents", game: "spell", entries: [{ word: "island" }] };
    const { id, token } = await site.api("POST", "/groups", { title: "CE2", list });
    await site.api("POST", `/groups/${id}/roster`, { names: ["Jean-Baptiste MARTINEAU"] }, token);
    await page.goto(`/join/${(await site.api("POST", `/groups/${id}/key`, undefined, token)).key}`);
    // Here the title and the button only just fit on one line.
    await page.setViewportSize({ width: 360, height: 640 });
    const hidden = await page.locator(".list-choice select").evaluate((select) => {
      const { width } = select.getBoundingClientRect();
      select.style.width = "max-content";
      return select.getBoundingClientRect().width - width;
    });
    expect.soft(hidden).toBeLessThanOrEqual(0);

    await page.setViewportSize({ width: 320, height: 640 });
    await page.getByRole("radio", { name: "Élèves" }).check();
    await page.locator(".roster code").waitFor();
    expect.soft((await roomAroundText(page.locator(".roster li > button")))[0]).toBeGreaterThan(4);

    await page.goto("/lists");
    await page.locator("#typed").fill("école - On y apprend\ncœur - Il bat");
    await button(page, "Ajouter ces mots").tap();
    const layouts = page.locator(".list-layouts .choice label");
    await layouts.first().waitFor();
    expect(Math.min(...(await roomAroundText(layouts)))).toBeGreaterThan(3);
  });
});

test.describe("in Spanish", () => {
  test.use({ locale: "es-ES" });

  test("a race's fields line up, its figures stay whole, and giving up is not running out of guesses", async ({
    page,
    site,
  }) => {
    await page.goto("/races");
    const numbers = page.locator(".race-numbers select");
    // At this text size one of the two labels wraps.
    await numbers.first().evaluate(() => document.documentElement.style.setProperty("font-size", "18px"));
    const [rounds, time] = [await numbers.first().boundingBox(), await numbers.last().boundingBox()];
    expect.soft([rounds.y, rounds.height]).toEqual([time.y, time.height]);
    await page.reload();

    await page.getByLabel("Tu nombre").fill("Íñigo");
    await button(page, "Crear la carrera").tap();
    await page.locator(".race-plan").waitFor();

    const race = new URL(page.url()).pathname;
    const { token } = await site.api("POST", `${race}/players`, { name: "Ángela" });
    await expect(page.locator(".players bdi")).toHaveCount(2);
    await button(page, "Empezar la carrera").tap();
    await button(page, "Rendirse").tap();
    await site.api("POST", `${race}/moves`, { moves: [{ action: "give-up" }] }, token);
    await page.getByRole("dialog").locator(".danger").tap();
    const detail = page.locator(".standings .detail").last();
    await expect(page.getByRole("heading", { name: "Nadie la resolvió" })).toBeVisible();
    expect.soft(await detail.textContent()).toContain("Fuera con 0 de");
    expect(await splitFigures(detail)).toEqual([]);
  });
});
