import { CLIMB, GIVE_UP, letters, puzzleOf } from "../shared/games.ts";
import { LOSS, played, playedDaily, WIN } from "../web/records.ts";
import { expect, test } from "./fixtures.ts";
import {
  becomeOfflineReady,
  button,
  comeBack,
  enterOnward,
  enterOutOfHabit,
  expectTried,
  figures,
  giveUp,
  importGames,
  listed,
  open,
  openFromMenu,
  openProgress,
  result,
  setTime,
  showCategory,
  winByTyping,
} from "./player.ts";
import { follow, jumble, tapLink } from "./screens.ts";

const picture = (page, name) => page.getByRole("figure", { name }).locator(".spoken");

test("pictures, figures and lists keep dailies apart, fold unfinished games away, and Back finds its place", async ({
  page,
}) => {
  await setTime(page, "2027-01-13T12:00Z");
  await open(page);
  await importGames(page, [
    playedDaily("2027-01-05", "zqcar"),
    playedDaily("2027-01-12", WIN),
    playedDaily("2027-01-11", [...letters("stone"), GIVE_UP], { puzzle: puzzleOf(CLIMB) }),
    played("lost", LOSS, { from: "2027-01-12T12:00" }),
    played("left", "c", { from: "2027-01-02T12:00" }),
  ]);
  await openProgress(page);
  await expect(picture(page, "Climbs")).toHaveText(["Jan 11: 1 of 3 words"]);
  await expect(picture(page, "Mistakes a game")).toContainText(["Week of Jan 4: 1", "This week: 0"]);
  await expect(picture(page, "Gambles won")).toContainText(["Week of Jan 4: 1 of 1", "This week: none"]);
  await expect(figures(page)).toHaveText(["2", "2", "1", "1"]);
  await expect(listed(page)).toHaveText([/^CAR Won/, /^1 of 3 words Climb/, /^CAR Won/]);

  await showCategory(page, "Other games");
  await expect(picture(page, "Climbs")).toHaveCount(0);
  await expect(picture(page, "Mistakes a game").last()).toHaveText("This week: 5");
  await expect(figures(page)).toHaveText(["1", "0"]);
  await expect(listed(page).filter({ visible: true })).toHaveText([/^CAR Lost/]);
  await page.getByText("Left unfinished").tap();
  await page.getByRole("button", { name: "In progress" }).tap();
  await expectTried(page, "c");
  await page.goBack();
  await expect(listed(page).first()).toBeInViewport();
});

test("a German day has the English riddle once it is played, and a picture on a phone's first screen", async ({
  device,
}) => {
  const page = await device({ locale: "de", viewport: { width: 360, height: 740 } });
  await setTime(page, "2027-01-13T12:00Z");
  await open(page);
  await follow(page, "/progress");
  const games = page.locator(".today-patch[aria-busy=false] li b");
  await expect(games).toHaveText(["Drin & Raus", "Wortsalat", "Aufstieg"]);
  await follow(page, "/riddle");
  await page.locator(".tray").waitFor();
  await page.getByRole("button", { name: "Zeigen" }).tap();
  await follow(page, "/progress");
  await expect(games).toHaveText(["Drin & Raus", "Wortsalat", "Rätsel", "Aufstieg"]);
  // How much of it shows depends on the width of the machine's fonts.
  await expect(page.locator(".picture").first()).toBeInViewport({ ratio: 0.8 });
  await games.getByText("Rätsel").tap();
  await page.locator(".stage.riddle").waitFor();
  // The English riddle belongs to the German day, but an English Jumble does not.
  await openFromMenu(page, "Fortschritt", "Menü");
  await expect(page).toHaveURL("/progress");
  await follow(page, "/en/jumble/2026-03-02");
  await openFromMenu(page, "Fortschritt", "Menü");
  await expect(page).toHaveURL("/progress/en");
});

test("a daily that is too late for a streak says so, and an old one shows no streak", async ({ page }) => {
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  await importGames(page, [
    playedDaily("2026-03-02", WIN),
    playedDaily("2026-03-08", WIN),
    playedDaily("2026-03-08", "zzcar", { name: "second", to: "2026-03-08T13:00" }),
  ]);
  const tally = page.locator(".tally");
  await follow(page, "/in-and-out/2026-03-05");
  await winByTyping(page);
  await expect(tally).toContainText("Does not count for your streak");
  await follow(page, "/in-and-out/2026-03-08");
  await expect(tally).toContainText("1-day streak");
  await follow(page, "/in-and-out/2026-03-02");
  await expect(tally).not.toContainText("streak");
  await openProgress(page);
  await page.getByRole("button", { name: "Second version" }).tap();
  await expect(tally).toContainText("Does not count for your streak");
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("words that went badly are dealt again when due, offline and one after another, until they go well", async ({
    page,
    context,
  }) => {
    const card = page.getByRole("region", { name: "Words to practise" });
    const goTo = async (date) => {
      await setTime(page, `${date}T12:00Z`);
      await comeBack(page);
    };
    await setTime(page, "2026-03-02T12:00Z");
    await open(page);
    await importGames(page, [
      playedDaily("2026-03-01", LOSS),
      played("jumble", [GIVE_UP], {
        puzzle: jumble("planet"),
        source: "dealt",
        level: "easy",
        to: "2026-03-01T13:00",
      }),
    ]);
    await becomeOfflineReady(page);
    await context.setOffline(true);
    await page.goto("/practice");
    await expect(card).toHaveText("Words to practise2 words come back from Mar 3.");
    await expect(page).toHaveURL("/progress");

    await goTo("2026-03-03");
    await tapLink(page, "Practise");
    await expect(page.locator(".heading")).toHaveText("Words to practise 2 to go");
    await page.keyboard.type("c");
    await button(page, "Pause").tap();
    await tapLink(page, "Practise");
    await expectTried(page, "c");
    await page.keyboard.type("ar");
    await expect(page.locator(".tally")).toContainText("This word comes back on Mar 10.");
    await button(page, "Next word").tap();
    await page.locator(".tray").waitFor();
    await giveUp(page);
    await expect(result(page)).toContainText("PLANET");
    await button(page, "Done").tap();
    await expect(card).toContainText("2 words come back from Mar 5.");

    await goTo("2026-03-10");
    await tapLink(page, "Practise");
    await page.keyboard.type("planet");
    await button(page, "Next word").tap();
    await page.locator(".keyboard").waitFor();
    await page.keyboard.type("car");
    await expect(page.locator(".tally")).toContainText("You know this word now.");
    await button(page, "Done").tap();
    await expect(card).toContainText("1 word comes back from Mar 17.");
  });
});

test("a long queue of words is practised ten at a time", async ({ page }) => {
  await setTime(page, "2026-03-09T12:00Z");
  await open(page);
  const lost = [..."bcfhmoprstv"].map((first) =>
    played(first, [GIVE_UP], {
      puzzle: puzzleOf({ game: "in-and-out", word: `${first}at` }),
      source: "dealt",
      level: "easy",
    }),
  );
  const practised = Array.from({ length: 9 }, (_, index) =>
    played(`${index}`, WIN, { source: "dealt", from: "2026-03-09T11:00" }),
  );
  await importGames(page, [...lost, ...practised]);
  await follow(page, "/practice");
  // An Enter that follows the word out of habit does not skip its ending, but a later one goes on.
  await enterOutOfHabit(page);
  await page.keyboard.type("bat");
  await button(page, "Done").tap({ trial: true });
  await enterOnward(page);
  await expect(page).toHaveURL(/progress/);
  await tapLink(page, "Practise");
  await expect(page.locator(".heading")).toContainText("10 to go");
});
