// Linking devices, as their owner does.
import { expect } from "@playwright/test";
import { stored, storedNote } from "./database.ts";
import { button, indicator } from "./player.ts";
import { follow } from "./screens.ts";

export const heading = (page, name) => page.getByRole("heading", { level: 1, name, exact: true });
export const shownCode = (page) => page.locator(".code").textContent();

export async function enterCode(page, typed) {
  await page.getByLabel("Code or link").fill(typed);
  await button(page, "Go").tap();
}

/** Both have the app open, and end on their boards. */
export async function linkDevices(shower, taker) {
  await follow(shower, "/link");
  await heading(shower, "Link a device").waitFor();
  await follow(taker, `/link#${await shownCode(shower)}`);
  await button(taker, "Link").tap();
  for (const page of [taker, shower]) {
    await expect(heading(page, "Linked")).toBeVisible();
    // The link moves down when this line comes, and a tap could miss it.
    await expect(page.getByText("are the same on all of them")).toBeVisible();
    await page.getByRole("link", { name: "Play", exact: true }).tap();
    await expect(indicator(page)).toHaveText("Linked");
  }
}

/** Waits until the device's player has all that it holds, and the cookie names that player. Gives the link. */
export async function expectBackedUp(page) {
  await expect(async () => {
    const link = await storedNote(page, "link");
    expect(link.cursor).toBeDefined();
    expect((await stored(page, "outbox")).filter(({ to, due }) => to === "player/" && due === "now")).toEqual(
      [],
    );
    expect(await page.context().cookies()).toMatchObject([{ value: `${link.players[0]}.${link.device}` }]);
  }).toPass({ timeout: 15_000 });
  return storedNote(page, "link");
}
