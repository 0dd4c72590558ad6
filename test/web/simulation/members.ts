// What the screens of groups and classes ask of a tab.
import { addDays } from "../../../shared/dates.ts";
import { daily } from "../../../shared/words/daily.ts";
import { readHomeworkRun } from "../../../web/storage/homework.ts";
import { openRun, pupilRunId } from "../../../web/storage/runs.ts";
import { TODAY } from "./clock.ts";

export const LIST = {
  title: "Week 12",
  game: "in-and-out",
  language: "en",
  showClues: true,
  entries: [{ word: "car" }, { word: "arc" }],
};

/** The real puzzles of the days around today, by date, since a group takes no others. */
export const DAILIES = {};
for (let days = -9; days <= 3; days++) {
  const date = addDays(TODAY, days);
  DAILIES[date] = (await daily("in-and-out", date, Date.parse(date))).puzzle;
}

export const winningLine = ({ word }) => [...new Set(word)].join("");

export const WISHES = {
  "start a group": (token, name) => ({
    kind: "group",
    token,
    request: { operation: "createGroup", body: { title: name, name } },
  }),
  "start a class": (token, title) => ({
    kind: "class",
    token,
    title,
    request: { operation: "createGroup", body: { title, list: LIST } },
  }),
  "join a group": (token, name, id) => ({
    kind: "group",
    id,
    token,
    request: { operation: "joinGroup", id, body: { name } },
  }),
  "join a class": (token, name, id) => ({
    ...WISHES["join a group"](token, name, id),
    kind: "class",
    title: LIST.title,
    name,
  }),
};

/** Opens a list as the pupil's page does, with what the device has. Gives the run, if it has that list. */
export function openHomework({ database }, key, listId) {
  return database.write(async (transaction) => {
    const pupil = await transaction.get("memberships", key);
    const run = pupil && (await readHomeworkRun(transaction, pupil, listId));
    if (run) await openRun(transaction, run);
    return run;
  });
}

/** A pupil plays without waiting for the class's answer. */
export function beginRun({ database }, { id, token, key = token, name }) {
  const run = { id: pupilRunId(key), list: LIST, seed: key, done: 0, pupil: { group: id, name } };
  return database.write((transaction) => openRun(transaction, run));
}
