import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export const EVERY_RULE = {
  type: "tag",
  values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
};
/** A theme changes nothing but colours, so these are the only rules that can tell the two apart. */
export const COLOUR_RULES = { type: "rule", values: ["color-contrast", "link-in-text-block"] };

export async function axeFaults(page, runOnly = EVERY_RULE) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  // As one string: Playwright is slow to carry a large object over.
  const report = await page.evaluate(async (runOnly) => {
    const { violations, incomplete } = await window.axe.run({
      runOnly,
      resultTypes: ["violations", "incomplete"],
    });
    return JSON.stringify({ violations, incomplete });
  }, runOnly);
  const { violations, incomplete } = JSON.parse(report);
  const undecided = incomplete
    .find(({ id }) => id === "color-contrast")
    ?.nodes.map(({ target }) => target[0]);
  return [
    ...violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    ...(await page.evaluate(lowContrast, undecided ?? [])),
  ];
}

/** Axe gives up on text near a pseudo-element, and on single letters. Their colours are all plain tokens. */
function lowContrast(selectors) {
  const luminance = (colour) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)
      .map((value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  };
  const behind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === "rgba(0, 0, 0, 0)" ? behind(element.parentElement) : backgroundColor;
  };
  return selectors.flatMap((selector) => {
    const element = document.querySelector(selector);
    // A passing line, such as one that says that words are loading, may have gone since axe saw it.
    if (!element) return [];
    const ratio = luminance(getComputedStyle(element).color) / luminance(behind(element));
    const contrast = Math.max(ratio, 1 / ratio);
    return contrast >= 4.5 ? [] : [`contrast ${contrast.toFixed(2)}: ${element.outerHTML}`];
  });
}
