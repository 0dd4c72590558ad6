// A way through the app's screens that reads no label, so that it serves every language.

import { challengePath } from "../../shared/links/fragment.ts";
import { daily } from "../../shared/words/daily.ts";
import { listPath, printPath } from "../../web/navigation/links.ts";
import { classWith } from "./classroom.ts";
import { seatBots } from "./racer.ts";
import { CLIMB, follow } from "./screens.ts";

const DATE = "2026-03-09";
const SHEETS = "menu settings help new-game";

/** Yields each screen's name once it is up. The page has to be in that language. */
export async function* tour(page, site, language) {
  const visit = async (path, selector) => {
    await follow(page, path);
    await page.locator(selector).first().waitFor();
  };
  const press = (selector) => page.locator(selector).last().click();
  const type = async (letters) => {
    for (const key of letters)
      await page.evaluate(
        (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true })),
        key,
      );
  };
  const showSheets = async (...sheets) => {
    await page.evaluate((sheets) => {
      history.replaceState({ ...history.state, sheets }, "");
      dispatchEvent(new PopStateEvent("popstate"));
    }, sheets);
    await page.locator("dialog[open]").waitFor({ state: sheets.length > 0 ? "visible" : "hidden" });
  };
  const wordOf = async (game) => (await daily(game, DATE, Date.now(), language)).puzzle.word;

  await page.goto(`/${language}/in-and-out/${DATE}`);
  await page.locator(".ways").waitFor();
  yield "board: IN";
  const word = await wordOf("in-and-out");
  const misses = [..."zjvkfgbh"].filter((letter) => !word.includes(letter));
  await type(misses[0]);
  await page.locator(".way").first().waitFor();
  yield "board: OUT";
  await showSheets("give-up");
  yield "give-up";
  await showSheets();
  await type(
    misses[1] +
      [
        ...new Set(
          word
            .normalize("NFD")
            .replace(["es", "fr"].includes(language) ? /[\u0300-\u0302\u0308\u0327]/g : /$^/, "")
            .normalize(),
        ),
      ].join(""),
  );
  await page.locator(".onward").waitFor();
  yield "board: a win";
  await showSheets("review");
  await page.locator("dialog .stepper").waitFor();
  yield "review";
  for (const name of SHEETS.split(" ")) {
    await showSheets(name);
    await page.locator("dialog h2").first().waitFor();
    yield name;
  }
  await showSheets();

  await visit(`/${language}/jumble/${DATE}`, ".tray");
  yield "board: Jumble";
  await showSheets("help");
  yield "help for Jumble";
  await showSheets();
  await visit(`/riddle/${DATE}`, ".riddle");
  yield "board: the riddle";
  await visit(challengePath({ ...CLIMB, language }), ".vista");
  await type("z");
  await page.locator(".gold-letters").waitFor();
  yield "board: a climb's gold letters";
  await type("ecup");
  await page.locator(".rest").waitFor();
  yield "a climb's rest";
  await press(".rest .button");
  await type("planet");
  await press(".rest .button");
  await type("iceram");
  await page.locator(".climbed").waitFor();
  yield "board: a summit";
  await visit("/progress", ".game-list .item");
  yield "progress";
  await visit("/privacy", "main.page");
  yield "devices and data";
  await visit("/join", "#entry");
  yield "a code";
  await visit("/link", ".code");
  yield "linking";

  const group = await site.api("POST", "/groups", { title: "Family", name: "Ada", language });
  await visit(`/groups/${group.id}`, "#name");
  await page.locator("#name").fill("Bo");
  await press("[type=submit]");
  await page.locator(".invitation").waitFor();
  yield "a group";

  const list = { title: "Week 12", game: "jumble", language, showClues: true, entries: [{ word }] };
  await visit("/make", "#answer");
  await page.locator("#question").fill("?");
  await page.locator("#answer").fill("carte postale");
  await page.locator(".jumble-word").first().waitFor();
  await press(".endings .item >> nth=0");
  await page.locator(".ending").waitFor();
  yield "the maker";
  await visit("/shelf", ".items");
  yield "the shelf";
  await visit("/lists", "#typed");
  await page.locator("#typed").fill("robot\nR2D2");
  await press("main .primary");
  await page.locator(".list-rows").waitFor();
  yield "the editor";
  await visit(printPath(list), ".paper");
  yield "printing";
  await visit(listPath(list), ".items");
  yield "a list";
  await press("main .primary");
  await page.locator(".tray").waitFor();
  yield "board: a list's word";
  await type(word);
  await press(".onward .primary");
  await page.locator(".run-score").waitFor();
  yield "a run's summary";

  await visit("/classes", "#title");
  await page.locator("#title").fill("4B");
  await press("[type=submit]");
  await page.locator("#names").fill("Ada\nBo\nada");
  yield "a new class";
  await press("main .primary");
  await press(".roster button >> nth=0");
  yield "a pupil";
  await press("a[href$='/lists']");
  await page.locator("#typed").fill(word);
  await press("main .primary");
  await page.locator(".list-dates").waitFor();
  yield "a class's list";
  await press(".in-reach .primary");
  await page.locator(".class-overview").waitFor();
  yield "a class's results";

  await visit(await classWith(site, "Ada"), "#name");
  await page.locator("#name").fill("Ada");
  await press("[type=submit]");
  await page.locator(".unexpected .primary").waitFor();
  yield "a name that the class has";
  await press(".unexpected .primary");
  await page.locator("[data-stage=late]").waitFor();
  yield "a pupil's lists";

  await visit("/races", "#name");
  yield "a new race";
  const party = await site.api("POST", "/races", { list, seats: 40 });
  const bots = await seatBots(site, party.id, [..."ABCDEFGHI"]);
  await visit(`/races/${party.id}`, ".players");
  await press("[type=submit]");
  await page.locator("[type=submit]").waitFor({ state: "detached" });
  yield "a lobby";
  await site.api("POST", `/races/${party.id}/start`, undefined, party.token);
  await page.locator(".tray").waitFor();
  yield "board: a race";
  await bots.solve(party.id, word);
  await site.api("POST", `/races/${party.id}/end`, undefined, party.token);
  await page.locator(".podium").waitFor();
  yield "a podium";
}
