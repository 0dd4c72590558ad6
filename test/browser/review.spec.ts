import { expect, test } from "./fixtures.ts";
import { button, open, sheet } from "./player.ts";

async function lose(page) {
  await open(page, "/in-and-out/2026-03-03");
  await page.keyboard.type("etrumzcqpxgjn");
}

test("the dictionary loads only with the review, and the turning point is brought into view", async ({
  page,
}) => {
  const requested = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await lose(page);
  await button(page, "Review").waitFor();
  expect(requested.join()).not.toContain("dictionary");
  await button(page, "Review").tap();
  const turn = button(page, "Go to the turning point");
  await turn.waitFor();
  expect(requested.join()).toContain("/assets/en/dictionary");

  for (const [width, height] of [
    [740, 360],
    [568, 320],
    [480, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    await sheet(page).getByRole("slider").press("Home");
    await page.locator(".sheet").evaluate((element) => element.scrollTo(0, 0));
    await turn.press("Enter");
    await expect(page.locator(".step h3")).toContainText("the turning point");
    for (const part of [".stepper", ".step h3", ".step .example", ".step .rating"])
      await expect(page.locator(part), `${part} at ${width}`).toBeInViewport({ ratio: 1 });
  }
});

test("a review whose dictionary cannot be had says so, and works when it is opened again", async ({
  page,
}) => {
  await page.context().route("**/en/dictionary-*", (route) => route.abort());
  await lose(page);
  await button(page, "Review").tap();
  await expect(sheet(page)).toContainText("The coach did not download");
  await page.context().unroute("**/en/dictionary-*");
  await button(sheet(page), "Close").tap();
  await button(page, "Review").tap();
  await expect(sheet(page)).toContainText("this word, with");
});
