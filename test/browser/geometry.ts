// What a person would see as broken in a layout. Each function gives a list of faults, in words.

/** Text or controls that are cut off, overlap, or make the page scroll sideways. */
export function crowding(page) {
  return page.evaluate((width) => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const faults = [];
    for (const element of [
      document.documentElement,
      root,
      ...root.querySelectorAll(".sheet, .rows, .riddle"),
    ]) {
      if (element.scrollWidth > Math.min(width, element.clientWidth) + 1)
        faults.push(`${element.className || element.tagName} scrolls sideways`);
    }
    (root.querySelector(".sheet") ?? root).scrollTop = 0;

    const IN_REACH = ".in-reach, .big-bottom .buttons";
    const pieces = [];
    const add = (name, element, { left, right, top, bottom }) => {
      // A climb's words and a class's table scroll sideways on purpose.
      const row = element.closest(".climbed, .mark-book")?.getBoundingClientRect();
      if (row) [left, right] = [Math.max(left, row.left), Math.min(right, row.right)];
      if (left < -1 || right > width + 1) faults.push(`${name} is cut off`);
      // What has scrolled out of the riddle's board or a class's table covers nothing.
      const windows = [".rows", ".riddle", ".mark-book"].map(
        (name) => element.closest(name)?.getBoundingClientRect() ?? { top, bottom },
      );
      pieces.push({
        name,
        element,
        left,
        right,
        top: Math.max(top, ...windows.map((box) => box.top)),
        bottom: Math.min(bottom, ...windows.map((box) => box.bottom)),
      });
    };
    const CONTROLS = "button, a, input, select, textarea";
    for (const control of root.querySelectorAll(CONTROLS)) {
      if (
        control.matches(".choice input, .file input") ||
        !control.checkVisibility({ visibilityProperty: true, opacityProperty: true })
      )
        continue;
      add(`[${control.ariaLabel ?? control.textContent}]`, control, control.getBoundingClientRect());
    }
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: element, data } = texts.currentNode;
      if (
        !data.trim() ||
        element.closest(".spoken, textarea, details:not([open]) > :not(summary)") ||
        getComputedStyle(element).visibility === "hidden"
      )
        continue;
      const range = document.createRange();
      range.selectNode(texts.currentNode);
      const frame = element.closest(
        `${CONTROLS}, .tile, .blank, .cap, .way, .rosette, label, .days > *, .pocket`,
      );
      const box = frame?.getBoundingClientRect();
      // Text that ends in an ellipsis on purpose takes only its element's room.
      const shortened = getComputedStyle(element).textOverflow === "ellipsis";
      for (const { left, right, top, bottom, height } of (shortened ? element : range).getClientRects()) {
        // A line's box is taller than its letters.
        const ink = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
        add(`"${data}"`, element, ink);
        if (
          box &&
          Math.max(box.left - left, right - box.right, box.top - ink.top, ink.bottom - box.bottom) > 1
        )
          faults.push(`"${data}" spills out of its box`);
      }
    }

    for (const [index, one] of pieces.entries()) {
      for (const other of pieces.slice(index + 1)) {
        if (one.element.contains(other.element) || other.element.contains(one.element)) continue;
        // The page scrolls under these on purpose.
        if (!one.element.closest(IN_REACH) !== !other.element.closest(IN_REACH)) continue;
        const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
        const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
        if (across > 2 && down > 2) faults.push(`${one.name} overlaps ${other.name}`);
      }
    }
    return faults;
  }, page.viewportSize().width);
}

/** Whether the page scrolls, and which of the elements are off the screen or under something else. */
export async function outOfSight(page, selector = ".tile, .blank, main button, header a") {
  await page.locator(".screen-shield").waitFor({ state: "detached" });
  return page.locator(selector).evaluateAll((elements, { width, height }) => {
    const excess = document.documentElement.scrollHeight - height;
    const faults = excess > 0 ? [`the page scrolls by ${excess}px`] : [];
    if (elements.length === 0) faults.push("there is nothing to see");
    for (const element of elements) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const name = element.ariaLabel ?? (element.textContent || element.className);
      if (left < 0 || top < 0 || right > width + 0.5 || bottom > height + 0.5)
        faults.push(`${name} is off screen`);
      else if (!element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2)))
        faults.push(`${name} is covered`);
    }
    return faults;
  }, page.viewportSize());
}

export const setTextSize = (page, size) =>
  page.evaluate((size) => document.documentElement.style.setProperty("font-size", size), size);

/** From its next load, the page has a bare Debian's fonts, which are wider than a phone's. */
export const useWideFonts = (page) =>
  page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      const { style } = document.documentElement;
      style.setProperty("--font-text", "DejaVu Sans, sans-serif");
      style.setProperty("--font-tile", "DejaVu Sans, sans-serif");
      style.setProperty("--font-display", "DejaVu Serif, serif");
    }),
  );

/** Jumps to the end of whatever is moving. */
export async function finishMotion(page) {
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
  });
}

export async function resize(page, width, height) {
  await page.setViewportSize({ width, height });
  await page.waitForFunction(
    (wanted) => matchMedia(wanted).matches,
    `(width: ${width}px) and (height: ${height}px)`,
  );
  // The riddle's rows are fitted by a resize observer, which runs at the end of a frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await finishMotion(page);
}
