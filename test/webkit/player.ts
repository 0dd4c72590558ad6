// What a player does and sees. A target is a CSS selector, and perhaps a pattern for its label or text.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, vi } from "vitest";
import { SCREENSHOTS } from "./screenshots.ts";

export const button = (name) => ({ css: "button", name: `^${name}` });
export const key = (letter) => ({ css: '[aria-label="Keyboard"] button', name: `^${letter}(,|$)` });
export const tile = (letter) => ({ css: ".tray .tile", name: `^${letter}$` });
export const slot = (index, row = 0) => ({ css: `[data-row="${row}"][data-slot="${index}"]` });

const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };
const moveTo = (point) => ({ type: "pointerMove", ...point });

/** In the page: the target's centre, once it stands still and a click there would land on it. */
async function aim({ css, name = "" }) {
  const target = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(css)].find(
    (each) => new RegExp(name).test(each.getAttribute("aria-label") ?? each.textContent.trim()),
  );
  if (!target) throw new Error(`There is no ${css} ${name}`);
  target.scrollIntoView({ block: "nearest" });
  const centre = async () => {
    await new Promise(requestAnimationFrame);
    const { x, y, width, height } = target.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const [before, { x, y }] = [await centre(), await centre()];
  if (before.x !== x || before.y !== y) throw new Error(`${css} ${name} is moving`);
  const top = document.elementFromPoint(x, y);
  if (!target.contains(top)) throw new Error(`${css} ${name} is under ${top?.cloneNode().outerHTML}`);
  return { x, y };
}

/** In the page: waits until frames are being drawn, which is slow to begin with no GPU, and nothing moves. */
async function settle() {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  const finite = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 5000);
  await Promise.allSettled(finite.map(({ finished }) => finished));
}

/** In the page. The driver gives neither the console nor a way to run a script before the page's own. */
function watchErrors() {
  window.uncaught = [];
  addEventListener("error", (event) => uncaught.push(`${event.message} (${event.filename}:${event.lineno})`));
  addEventListener("unhandledrejection", ({ reason }) => uncaught.push(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) =>
    uncaught.push(`${event.violatedDirective} refused ${event.blockedURI}`),
  );
}

export function playerOf({ send, screenshot }, label) {
  const run = (script, ...args) =>
    send("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const locate = (target) => vi.waitFor(() => run(aim, target), 15_000);
  const mouse = (...actions) => send("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  let shots = 0;

  async function load(path, body?) {
    await player.expectNoErrors();
    await send(path, body);
    await run(watchErrors);
  }

  const player = {
    run,
    open: (url) => load("/url", { url }),
    reload: () => load("/refresh"),

    /** Goes on within the page's frame of that index, or with `null` in the page itself. */
    enter: (id) => load("/frame", { id }),

    async expectNoErrors() {
      expect(await run(() => window.uncaught ?? []), "uncaught errors in the page").toEqual([]);
    },

    locate,
    clickAt: (point) => mouse(moveTo(point), DOWN, UP),

    async click(...targets) {
      for (const target of targets) await player.clickAt(await locate(target));
    },

    async doubleClick(target) {
      await mouse(moveTo(await locate(target)), DOWN, UP, { type: "pause", duration: 120 }, DOWN, UP);
    },

    async drag(source, destination) {
      const [from, to] = [await locate(source), await locate(destination)];
      const halfway = { x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 };
      await mouse(moveTo(from), DOWN, moveTo(halfway), moveTo(to), UP);
    },

    async type(text) {
      for (const value of text) {
        const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
        await send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
      }
    },

    async chooseFile(path) {
      const input = await run(() => document.querySelector('input[type="file"]'));
      await send(`/element/${Object.values(input)[0]}/value`, { text: path });
    },

    texts: (css) => run((css) => [...document.querySelectorAll(css)].map((each) => each.textContent), css),

    /** Waits until the text of all that `css` selects, joined, holds that string or matches that pattern. */
    see: (css, text, timeout?) =>
      expect.poll(async () => (await player.texts(css)).join(""), { message: css, timeout }).toMatch(text),

    async shoot(state) {
      await run(settle);
      // For the last frame to reach the display. It also outlasts the 350 ms in which an ending ignores clicks.
      await sleep(500);
      await screenshot(join(SCREENSHOTS, `${label}-${++shots}-${state}.png`));
    },
  };
  return player;
}
