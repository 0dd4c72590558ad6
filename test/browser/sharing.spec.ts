import { challengePath } from "../../shared/links/fragment.ts";
import { continuePath } from "../web/records.ts";
import { CAR } from "../web/simulation/fixtures.ts";
import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  button,
  caption,
  comeBack,
  currentGame,
  expectSynced,
  giveUp,
  key,
  open,
  openMaker,
  result,
  setTime,
  sheet,
  shownWord,
  tapKeys,
} from "./player.ts";
import { hostRace } from "./racer.ts";
import { follow } from "./screens.ts";

/** Each of the two works, or fails with the named error. */
function stubSharing(page, errors) {
  return page.evaluate((errors) => {
    window.sent = {};
    const channel = (name) => async (text) => {
      if (errors[name]) throw new DOMException("No", errors[name]);
      window.sent[name] = text;
    };
    navigator.share = ({ text }) => channel("share")(text);
    navigator.clipboard.writeText = channel("clipboard");
  }, errors);
}

const shownLink = (page) => page.getByLabel("opens this link").inputValue();

test("a result goes to Web Share, else the clipboard, else into selectable text", async ({ page, site }) => {
  await open(page, "/jumble/2026-03-09");
  await giveUp(page);
  const [time] = /^\d+ sec/.exec(await page.locator(".tally").textContent());
  const text = `Pocketword · Jumble · Mar 9, 2026\nGave up · ${time}\n🏳️\n${site.url}/jumble/2026-03-09`;
  const share = page.getByRole("main").getByRole("button", { name: /^(Share|Copied)$/ });
  for (const [errors, sent, label] of [
    [{}, { share: text }, "Share"],
    [{ share: "NotAllowedError" }, { clipboard: text }, "Copied"],
    // The player closed the share sheet.
    [{ share: "AbortError" }, {}, "Share"],
  ]) {
    await stubSharing(page, errors);
    await share.tap();
    await expect(share).toHaveText(label);
    await expect.poll(() => page.evaluate(() => window.sent)).toEqual(sent);
  }
  await expect(sheet(page)).toBeHidden();

  await stubSharing(page, { share: "NotAllowedError", clipboard: "NotAllowedError" });
  await share.tap();
  await expect(sheet(page).getByRole("textbox")).toHaveValue(text);
  await expect(page.getByText("Copied")).toHaveCount(0);
});

test("a link that version 1 made to continue a daily carries moves both ways, and a late upload keeps the streak", async ({
  page,
  device,
  site,
}) => {
  const other = await device();
  for (const each of [page, other]) await setTime(each, "2026-01-02T12:00Z");
  await open(page, "/in-and-out");
  await tapKeys(page, "s");
  await expectSynced(page);
  const record = await currentGame(page);
  await open(other, continuePath(record));
  await expect(caption(other)).toHaveText("Daily · Jan 2");
  expect(other.url()).not.toContain(record.id);

  await tapKeys(other, "to");
  await expect.poll(async () => (await site.api("GET", `/games/${record.id}`)).moves).toHaveLength(3);
  await comeBack(page);
  await expect.poll(() => shownWord(page)).toBe("STO--");

  // By the server's clock, this arrives months after its date.
  await tapKeys(page, "ne");
  await expect.poll(() => site.api("GET", `/games/${record.id}`)).toMatchObject({ status: "won" });
  await comeBack(other);
  await expect(other.locator(".tally")).toContainText("1-day streak");
});

test("a challenge opens offline with its keyboard, and markup in its clue stays text", async ({
  page,
  device,
}) => {
  const clue = '<img src=x onerror="alert(1)"> <b>parlak</b> &amp;';
  await open(page);
  await openMaker(page);
  await page.getByLabel("Word", { exact: true }).fill("IŞIK");
  await page.getByLabel("Clue").fill(clue);
  await button(page, "Turkish").tap();
  await button(page, "Share").tap();
  const link = await shownLink(page);
  await stubSharing(page, { share: "NotAllowedError", clipboard: "NotAllowedError" });
  await button(page, "Share the link").tap();
  await expect(page.getByLabel("Copy it by hand")).toHaveValue(link);

  const friend = await device({ serviceWorkers: "allow" });
  await open(friend);
  await becomeOfflineReady(friend);
  await friend.context().setOffline(true);
  await open(friend, link);
  await expect(key(friend, "ğ")).toBeVisible();
  await expect(key(friend, "q")).toHaveCount(0);
  await tapKeys(friend, "ı");
  // By role, so it is also there for a screen reader.
  await button(friend, "Clue").tap();
  await expect(friend.getByRole("paragraph").filter({ hasText: clue })).toBeVisible();
  await expect(friend.locator("main img")).toHaveCount(0);

  await expect.poll(async () => (await currentGame(friend)).moves).toHaveLength(2);
  await open(friend, link);
  await tapKeys(friend, "şk");
  await expect(result(friend)).toHaveText("You wonIŞIK");
});

test("a cut link says so and offers a game", async ({ page }) => {
  await open(page);
  for (const link of [challengePath(CAR).slice(0, -9), "/challenge", "/games/0123456789abcdef#1.eyJ"]) {
    await follow(page, link);
    await expect(page.getByRole("heading", { name: "This link is damaged" })).toBeVisible();
    await page.getByRole("link", { name: "Play a game" }).tap();
    await expect(page.locator(".stage")).toBeVisible();
  }
});

test("every kind of link survives what a chat does to it", async ({ page, site }) => {
  const { id } = await site.api("POST", "/games", { game: "in-and-out", word: "planet" });
  const race = new URL((await hostRace(site)).url).pathname;
  const challenge = challengePath(CAR);
  for (const [link, shown] of [
    ["/jumble/2026-01-05.", "Daily · Jan 5"],
    ["/jumble/2026-%E2%80%8B01-07!?utm_source=chat", "Daily · Jan 7"],
    ["/index.html", "Daily"],
    [`/games/${id}).`, "Sealed game"],
    [`${race}%E2%80%9D`, "In And Out race"],
    [`${challenge.replace("#", "%23")}.`, "Challenge"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("main"), link).toContainText(shown);
    // It is fit to pass on.
    expect(new URL(page.url()).pathname, link).toMatch(/^[\w/-]+$/);
  }
});
