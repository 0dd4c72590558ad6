import { finishMotion } from "./geometry.ts";
import { pauseClock } from "./player.ts";

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch input, for the drags and second fingers that Playwright's `tap` cannot make. */
export async function touchScreen(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

export const HELD_MS = 80;

/**
 * Stops the page's clock, so that the time between taps is exact however slow the machine is. Gives a real tap,
 * which lands that long after the last one lifted.
 */
export async function finger(page) {
  const touch = await touchScreen(page);
  await pauseClock(page);
  // The guards that earlier taps have set run out.
  await page.clock.runFor(1000);
  await finishMotion(page);
  return async (spot, afterMs = 0) => {
    await page.clock.runFor(afterMs);
    await finishMotion(page);
    await touch("touchStart", spot);
    await page.clock.runFor(HELD_MS);
    await touch("touchEnd");
  };
}
