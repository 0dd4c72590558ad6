// Every screen, sheet and state, and how a player gets there. The access tests visit each one.

import { daily } from "../../shared/words/daily.ts";
import { newRecord } from "../../web/storage/records.ts";
import { CAR, letters } from "../web/simulation/fixtures.ts";
import { classWith } from "./classroom.ts";
import { FOR_GOOD, failReads, watchStorage } from "./faulty-storage.ts";
import {
  button,
  closeSheet,
  expectSynced,
  giveUp,
  importFile,
  importGames,
  open,
  openDataScreen,
  openFromMenu,
  openMaker,
  sheet,
  tapKeys,
  winByTyping,
} from "./player.ts";
import { fullRace } from "./racer.ts";
import {
  CLIMB,
  follow,
  inAndOut,
  jumble,
  LARGEST_RIDDLE,
  LONGEST_RIDDLE,
  offerInstall,
  play,
  RIDDLE,
  tapLink,
} from "./screens.ts";

const game = (puzzle, typed?) => (page) => play(page, puzzle, typed);
const tap = (name) => (page) => page.getByRole("button", { name }).last().tap();
const menu = (name) => (page) => openFromMenu(page, name);
const type = (letters) => (page) => page.keyboard.type(letters);
const fill = (word) => (page) => page.getByLabel("Word", { exact: true }).fill(word);
const see = (text) => (page) => page.getByText(text).first().waitFor();
const visit = (url) => (page) => page.goto(url);
const link = (url) => (page) => follow(page, url);
const back = (page) => button(sheet(page), "Back").tap();
const item = (name) => (page) => sheet(page).getByRole("button", { name }).tap();
const close = (page) => closeSheet(page);
const home = (page) => open(page);
const ended = (page) => button(page, "Share").waitFor();

/** A win, a late win, a loss and an unfinished game, in the month on screen. */
async function withHistory(page) {
  await page.clock.setFixedTime(new Date("2026-03-20T12:00Z"));
  await open(page);
  const played = (date, typed, on?) => ({
    ...newRecord(`the-daily-of-${date}`, CAR, { source: "daily", date }, new Date(`${on ?? date}T12:00Z`)),
    moves: letters(typed),
    ...(on && { finished: { at: `${on}T12:05:00.000Z`, date: on } }),
  });
  await importGames(page, [
    played("2026-03-02", "car", "2026-03-02"),
    played("2026-03-03", "car", "2026-03-12"),
    played("2026-03-04", "zcarc", "2026-03-04"),
    played("2026-03-05", "c"),
  ]);
}

/** For a page that has played today's Jumble. */
async function finishTheDay(page) {
  await follow(page, "/in-and-out");
  await page.locator(".keyboard").waitFor();
  await winByTyping(page);
  await tap("On to Riddle")(page);
  await page.locator(".tray").waitFor();
  await giveUp(page);
  await tap("On to Climb")(page);
  await page.locator(".vista").waitFor();
  await giveUp(page);
}

async function sealed(page, site) {
  const { id } = await site.api("POST", "/games", { game: "in-and-out", word: "planet" });
  await open(page, `/games/${id}`);
}

const serverAway = (page) => page.route("**/api/**", (route) => route.abort());

const refuseStorage = (page) =>
  page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });

const unreadable = (page) => watchStorage(page, FOR_GOOD);
async function turnUnreadable(page) {
  await watchStorage(page);
  await open(page);
  await tapKeys(page, "e");
  await expectSynced(page);
  await failReads(page, FOR_GOOD);
}

const refuseSharing = (page) =>
  page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new Error("Refused"));
  });

/** Safari on an iPhone, or the app installed from it. */
const iPhone = (standalone) => (page) =>
  page.addInitScript((standalone) => {
    Object.defineProperties(navigator, { userAgent: { value: "iPhone" }, standalone: { value: standalone } });
  }, standalone);

async function offeredCode(page, site) {
  const player = `/players/${crypto.randomUUID()}`;
  await site.api("POST", `${player}/sync`, {});
  await follow(page, `/link#${(await site.api("POST", `${player}/codes`)).code}`);
}

async function giveTakenName(page, site) {
  const name = "W".repeat(24);
  await page.goto(await classWith(site, name));
  await page.getByLabel("Your name").fill(name);
  await tap("Start")(page);
}

/** Joins a group that has a namesake, the longest name and title, a win and a loss. */
async function joinBusyGroup(page, site) {
  const { id, token } = await site.api("POST", "/groups", { title: "W".repeat(60), name: "Sam" });
  const other = await site.api("POST", `/groups/${id}/members`, { name: "W".repeat(24) });
  const date = new Date().toISOString().slice(0, 10);
  const { puzzle } = await daily("in-and-out", date, Date.now());
  for (const [moves, bearer] of [
    [letters([...new Set(puzzle.word)].join("")), token],
    [[{ action: "give-up" }], other.token],
  ])
    await site.api(
      "POST",
      `/groups/${id}/results`,
      { results: [{ puzzle, moves, date, seconds: 75 }] },
      bearer,
    );
  await page.clock.setFixedTime(new Date(`${date}T12:00Z`));
  await follow(page, `/groups/${id}`);
  await page.getByLabel("Your name").fill("Sam");
  await tap("Join the group")(page);
  await see("Leave the group")(page);
}

const seatThree = (people) => async (page, site) => {
  for (const name of ["Sam", "Sam", "W".repeat(24)])
    await site.api("POST", `${new URL(page.url()).pathname}/${people}`, { name });
};

/** The race that a page is in. */
const races = new WeakMap();

async function startRace(page, site) {
  races.set(page, await fullRace(page, site));
}

async function endRace(page) {
  await races.get(page).giveUpAll();
  await tap("Give up")(page);
  await button(sheet(page), "Give up").tap();
}

/**
 * A tour is one page, since loading the app and axe costs more than checking a screen. Each screen is a list of
 * steps, which get the page and the site, and go on from the screen before.
 */
export const TOURS = {
  Climb: {
    "OUT, with gold letters": [game(CLIMB, "z"), see("Absent +1, present −1")],
    "a rest": [type("ecup"), see("Climb on")],
    "a Jumble": [tap("Climb on"), see("Word 2 of 3")],
    "the summit": [type("planet"), tap("Climb on"), type("iceram"), ended],
    "its help": [tap("How to play"), see("Climb a mountain")],
  },
  "a first visit": {
    "the first board": [home],
    "help for In And Out": [tap("How to play"), see("Reading the keys")],
    licences: [tap("Licences"), (page) => sheet(page).getByText("SUBTLEXus (").tap(), see("Brysbaert")],
    "giving up": [close, tap("Give up"), see("Keep playing")],
    "a new game": [close, tap("New game"), see("Level")],
    "a refused word": [close, (page) => openMaker(page), fill("r2d2"), see("not a letter")],
  },
  "the menu": {
    "its items": [withHistory, tap("Menu"), see("Devices and data")],
    progress: [item("Progress"), (page) => page.locator(".day.lost").waitFor(), see("1 word is ready")],
    "a word to practise": [(page) => tapLink(page, "Practise"), type("car"), see("You know this word")],
    settings: [tap("Menu"), item("Settings"), see("Theme")],
    "the maker": [back, item("Make a puzzle"), see("Type an answer")],
    "a riddle's link": [
      (page) => page.getByLabel("Question").fill("What has keys but no locks?"),
      (page) => page.getByLabel("Answer").fill("A piano"),
      see("Tap a word"),
      tap(/^Share$/),
      see("Share the link"),
    ],
    "a riddle's own word": [tap(/^Edit /), see("Use it")],
    "a refused import": [openDataScreen, (page) => importFile(page, "?"), see("Nothing was changed")],
  },
  "In And Out": {
    "IN with every kind of key": [game({ ...inAndOut("planet"), clue: "It goes round a star" }, "pzlq")],
    "OUT with every kind of key": [game(inAndOut("planet"), "pzqxl")],
    "a French keyboard": [game(inAndOut("crocodiles", "fr"), "cz")],
    "a clue": [game(inAndOut("background")), tap("Clue"), see("Clue: ")],
    "a win, with the install offer": [type("background"), offerInstall],
    "a result to copy": [refuseSharing, tap(/^Share$/), see("Copy it by hand")],
    "a loss while OUT": [close, game(inAndOut("garden"), "gzarde"), offerInstall],
    "a review": [tap("Review"), see("this word, with")],
  },
  "Jumble and the riddle": {
    "a lost daily": [(page) => open(page, "/jumble"), giveUp, ended],
    "Jumble with a mistake and a draft": [game(jumble("background")), tap(/^k$/), type("ba")],
    "help for Jumble": [tap("How to play"), see("Shuffling is free")],
    "a riddle": [close, game(RIDDLE, "outrunbe")],
    "help for the riddle": [tap("How to play"), see("undercooked")],
    "the largest riddle": [close, game(LARGEST_RIDDLE, "background")],
    "a lost riddle": [game(LONGEST_RIDDLE), giveUp, ended],
    "the day's summary": [finishTheDay, tap("See your day"), see("Share all")],
  },
  "pages with no board": {
    "an unknown address": [visit("/nowhere"), see("Nothing here")],
    "an expired game": [link("/games/0123456789abcdef"), see("This game has expired")],
    privacy: [
      link("/privacy"),
      (page) => page.getByText("What the server keeps").tap(),
      tap("Delete my data"),
      see("gone for good"),
    ],
    "a new race": [link("/races"), tap("Create the race"), see("Type your name")],
    "a race's lobby": [
      (page) => page.getByLabel("Your name").fill("Ada"),
      tap("Create the race"),
      see("Players, 1 of 40"),
    ],
  },
  "linked devices and groups": {
    "the question before linking": [home, offeredCode, see("will see every game")],
    "this device's code": [tap(/^Link$/), see("Linked with"), link("/link"), see("Scan this")],
    unlinking: [link("/privacy"), tap("Unlink all"), see("For a lost phone")],
    "a group's table": [joinBusyGroup, tap(/^1\s*Sam/), see("No mistakes")],
    "the day with a group": [
      menu("Progress"),
      (page) => page.getByRole("main").getByRole("region", { name: "Your groups" }).waitFor(),
    ],
  },
  "lists and a class": {
    "the shelf": [visit("/shelf"), see("Ready-made")],
    "the editor": [
      tap("Make a list"),
      (page) =>
        page.getByLabel("Paste cells").fill(`Word\tClue\nice cream\t${"Cold ".repeat(30)}\nR2D2\tA robot`),
      tap("Add these words"),
      see("1 to mend"),
      // Axe counts a field that is half scrolled under the page's buttons as too small.
      (page) => page.locator("#title").evaluate((field) => field.scrollIntoView({ block: "center" })),
    ],
    "a list's page": [tap("Remove word 2"), tap("Save the list"), see("Make a copy")],
    "a run's summary": [tap(/^Play$/), see("1 of 1"), giveUp, tap("See how you did"), see("0 of 1 solved")],
    "a class's invitation": [tap("Done"), tap("Share with a class"), see("Scan this")],
    "its results": [
      seatThree("members"),
      (page) => page.getByRole("radio", { name: "Results" }).check(),
      tap(/^Sam/),
      see("0 of 1 played"),
    ],
    "its marks": [(page) => page.getByRole("radio", { name: "All lists" }).check(), see("Out of")],
    "its pupils": [
      (page) => page.getByRole("radio", { name: "Pupils" }).check(),
      tap(/^Sam/),
      see("Replace the code"),
    ],
    "its cards": [(page) => page.getByRole("link", { name: "Print the cards" }).tap(), see("Cut them out")],
  },
  "a pupil": {
    "a name that the class has": [giveTakenName, see("Is that you?")],
    "their lists": [tap("Yes, that is me"), see("Was due")],
  },
  "a race": {
    "its board": [startRace],
    "its standings": [endRace, see("Nobody solved it")],
    "a host's screen": [
      link("/races"),
      (page) => page.getByRole("radio", { name: "I only host" }).check(),
      tap("Create the race"),
      see("Players, 0 of 40"),
      seatThree("players"),
      see("Players, 3 of 40"),
    ],
    "its progress": [tap("Start the race"), see("End the round")],
  },
  "a sealed game with the server away": {
    "a paused board": [sealed, serverAway, tap(/^p$/), see("Your move will be sent")],
  },
  "a sealed game with input waiting": {
    "a locked board": [sealed, serverAway, type("plan"), tap("Reveal"), see("Waiting for the server")],
  },
  "unreadable games": {
    progress: [turnUnreadable, menu("Progress"), see("Try again")],
    deleting: [
      tap("Menu"),
      item("Devices and data"),
      tap("Delete my data"),
      tap("Delete everything"),
      see("nothing was deleted"),
    ],
    "a launch": [unreadable, visit("/"), see("Play today's daily anyway")],
  },
  "refused storage": {
    "the notice that nothing is saved": [refuseStorage, game(CAR, "c"), see("progress is not saved")],
  },
  "Safari on an iPhone": {
    "the steps to install": [iPhone(false), game(CAR, "car"), tap(/^Install/), see("Add to Home Screen")],
    "the backup's switch": [visit("/privacy"), see("Back up this device")],
  },
  "the app installed on an iPhone": {
    "the notice that offers to bring games in": [iPhone(true), home, see("Played in Safari?")],
    "a refused code": [link("/join"), tap("Go"), see("Type a code")],
  },
};
