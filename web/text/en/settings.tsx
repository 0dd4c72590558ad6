import type { VNode } from "preact";
import { count, figure, list } from "../format.ts";

/** The menu, the titles of sheets, and addresses that lead nowhere. */
export const menu = {
  back: "Back",
  close: "Close",
  sheets: {
    menu: "Pocketword",
    copy: "Share",
    embed: "Embed",
    settings: "Settings",
    install: "Install",
    review: "Review",
    help: "How to play",
    licences: "Licences",
    "new-game": "New game",
    "give-up": "Give up?",
  },
  progress: "Progress",
  progressDetail: "Today, your streaks and words to practise",
  lists: "Word lists",
  listsDetail: "For practice or a class",
  printRiddle: "Print this riddle",
  printRiddleDetail: "As a newspaper has it",
  race: "Race your friends",
  raceDetail: "Live, for two or a party",
  returnToRace: "Return to your race",
  make: "Make a puzzle",
  makeDetail: "A riddle or a word of your own",
  join: "Group, race, class or device",
  data: "Devices and data",

  nothingHere: "Nothing here",
  notOurs: "This address is not one of Pocketword's.",
  noSuchDaily: "No such daily",
  unreadable: "Your games could not be read",
  nothingChanged: "Nothing has been changed. If trying again fails, close the app and open it again.",
  playAnyway: "Play today's daily anyway",
  needsHttps: "Offline play needs HTTPS.",
};

export const settings = {
  language: "Language",
  wordLanguage: "Language of the words",
  aboutWords: "Each language has its own dailies, streaks and stats. The riddle is English only.",
  notDownloaded: "That language did not download. Reload to try again.",
  theme: "Theme",
  themes: { system: "System", light: "Light", dark: "Dark" },
  haptics: "Haptics",
  sounds: "Sounds",
  switch: { on: "On", off: "Off" },
  showTips: "Show the tips again",
  tipsWillShow: "The tips will show as you play",
};

export const install = {
  install: "Install",
  notNow: "Not now",

  addToHome: (shareIcon: VNode) => (
    <>
      In the browser's menu, tap {shareIcon} <b>Share</b>, then <b>Add to Home Screen</b>.
    </>
  ),
  takeAlong: "The installed app starts empty. To take your games and streak along, link it.",
  showCode: "Show a code",
  openAndEnter: () => (
    <>
      Open Pocketword from the Home Screen, and tap <b>Enter a code</b>.
    </>
  ),
  playedInSafari: (offer: VNode) => <>Played in Safari? {offer}</>,
};

const games = (number: number) => count(number, "game", "games");

type Contents = { puzzles: number; games: number; lists: number };

function contents({ games: number, lists, puzzles }: Contents): string {
  const made = [
    ...(lists > 0 ? [count(lists, "list", "lists")] : []),
    ...(puzzles > 0 ? [count(puzzles, "puzzle", "puzzles")] : []),
  ];
  return list(number > 0 || made.length === 0 ? [games(number), ...made] : made);
}

/** Export and import. */
export const backup = {
  title: "Export and import",
  about:
    "A file with all your games, word lists and puzzles, but not your groups or classes. Importing one adds to what is here, and to your linked devices.",
  export: "Export",
  import: "Import",
  save: "Save the export",
  exporting: (done: number) => `Exporting… ${games(done)}`,
  exported: (held: Contents, files: number) =>
    `Exported ${contents(held)}${files > 1 ? ` in ${count(files, "file", "files")}` : ""}.`,
  ready: "The export is ready.",
  nothingToExport: "There are no games to export yet.",
  notExported: "Your games could not be read, so nothing was exported. Try again.",
  steps: {
    reading: (): string => "Reading the file…",
    checking: (done: number, total: number) => `Checking ${figure(done)} of ${games(total)}…`,
    comparing: (done: number, total: number) => `Comparing ${figure(done)} of ${games(total)}…`,
    storing: (done: number, total: number) => `Importing ${figure(done)} of ${games(total)}…`,
  },
  imported: (added: Contents) =>
    added.games + added.lists + added.puzzles > 0
      ? `Imported ${contents(added)}.`
      : "This device already has every game and list in that file.",
  unchanged: (cause: string) => `${cause} Nothing was changed.`,
  puzzlesLeftOut: (puzzles: number) =>
    `All else was imported, but this device has no room for ${figure(puzzles)} of the file's puzzles. Delete some of yours, and import it again.`,
  listsLeftOut: (added: Contents, lists: number) =>
    `${added.games + added.lists + added.puzzles > 0 ? `Imported ${contents(added)}. ` : ""}This device has no room for ${figure(lists)} of the file's lists. Delete some lists, and import it again.`,
  listsUnsaved: "Storage is full or blocked, so the file's lists last only until this tab closes.",
  unsaved: "Storage is full or blocked, so these games last only until this tab closes.",
};

export const privacy = {
  title: "Privacy",
  deleted: "Your data has been deleted from this device.",
  promise:
    "There is no account, no advertising and no analytics. The only cookie is the one for the backup in Safari and on iPhones and iPads. The app talks to this site alone.",
  device: "What this device keeps",
  deviceKeeps:
    "Your games and when you played them, your settings, your name, your puzzles, your word lists and your progress in them, your seats in races and groups, the last table that you saw of each group, your classes, and the name of each pupil who has played here. They stay until you or your browser delete them.",
  backup: {
    more: "What the backup keeps",
    about:
      "This browser erases a site's data when you stay away for 7 days. So from your first finished game, saved list, group or class, the server keeps a copy of your history, lists, puzzles, groups and classes, with the names of pupils who have played here. A cookie holds its random id, and brings it all back. The copy is deleted after 400 days without a visit, or when you turn the backup off, unless linked devices still share it.",
    switch: "Back up this device",
    ending: "The backup will be deleted as soon as the server answers.",
  },
  browserKeeps:
    "Your browser's own history keeps the addresses and titles of pages that you have opened. Only you can clear that.",
  server: "What the server keeps",
  serverKeeps: {
    games: {
      topic: "Each game.",
      kept: "From its first move: its puzzle, with any word and clue that you typed, its moves and their times, under a random id that says nothing of whose it is. It is forgotten 21 days after its last move, so it is no backup.",
    },
    player: {
      topic: "If you link devices.",
      kept: "From when you show or use a code: your whole history, your word lists and puzzles, your seats in groups and your classes, with the names of pupils who have played on your devices, together under one random id that only those devices know. It is deleted when your last device finds itself alone, or after 400 days without a visit.",
    },
    groups: {
      topic: "In a group.",
      kept: "Your name, and for 8 weeks how each daily went: won or lost, mistakes, hints, time and a climb's height and lives. Anyone with the group's link or code can see them. They are erased when you leave, and a group is forgotten after 400 quiet days.",
    },
    classes: {
      topic: "In a class.",
      kept: "The name that a pupil or their teacher gives, the pupil's personal code, and how each word of each list first went: won or lost, mistakes, hints, time and, in Spell, the wrong spellings that were typed. A first name or a nickname is enough. Only the teacher and that pupil can see them, or whoever has the teacher's key or the pupil's card. Whoever shares the pupil's device can open their game, and whoever joins under their name can play as them and see which words are done. Anyone with the class's link or code can see the lists that have opened, unless the class is closed. Deleting a list erases its results. A pupil's name and results are erased when the teacher removes the pupil or deletes the class, when a pupil who joined by typing a new name deletes their data on that device, or after 400 days with no new pupil or result. A copy that the teacher has printed, copied or downloaded stays with the teacher.",
    },
    races: {
      topic: "In a race.",
      kept: "Your name and your moves, and any list that its host chose, for 30 days. Anyone with its link or code can see the name and how you did.",
    },
  },
  address:
    "Your network address is counted for a minute, to limit new games and guesses at codes, and is not stored with them. Whoever hosts this site handles its traffic. On Cloudflare, deleted storage can be recovered by the host for 30 more days.",
  expiry:
    "What has expired can no longer be read, and is erased within a day. If the server is over its daily quota then, it tries again the next day. Should it be unable even to note that, the data stays, unreadable, until something next asks for it.",
  erased:
    "This deletes your games, lists and puzzles, here and on the server, and your name and results from your races and groups. A pupil who joined here by typing a new name leaves the class, and all their results in it are erased. One who came by a personal code or by “Yes, that is me” stays in it. The classes that you teach are deleted, with all their results. Linked devices are unlinked, and keep their own copies. Sealed games that others made stay theirs.",
  states: {
    asking:
      "Your history, streaks, lists and puzzles will be gone for good, unless you have exported them. No export brings back a class. Delete everything?",
    working: "Deleting…",
    unreached: "This device still has everything. Try again, or leave the server to forget it in time.",
    refused:
      "The server refused to delete some of it, so this device still has everything. Try again, or leave the server to forget it in time.",
    stopped:
      "You stopped it, so this device still has everything. Try again, or leave the server to forget the rest in time.",
    unreadable: "Your games could not be read, so nothing was deleted. Try again.",
    kept: "The browser did not delete this device's data. Try again, or clear this site's data in its settings.",
  },
  progress: (done: number, total: number) => `Deleting from the server: ${figure(done)} of ${figure(total)}…`,
  choices: {
    ask: "Delete my data",
    keep: "Keep it",
    erase: "Delete everything",
    stop: "Stop",
    retry: "Try again",
    deviceOnly: "Delete from this device only",
  },
};

export const licences = {
  about: "Pocketword is made with the word lists and the code below. Open one to read its terms.",
  notDownloaded: "The licences could not be downloaded.",
};
