import type { VNode } from "preact";
import { resultWords, shareHeading } from "../../../shared/text/en/results.ts";
import { dateName, figure, list } from "../format.ts";

/** Starting and ending a solo game. */
export const solo = {
  start: (game: string) => `Start ${game}`,
  mayRepeat: "Your games could not be read, so a word may come again.",
  wordsMissing: "The words did not download. Reload to try again.",

  countsAsLost: "The game ends, and counts as lost.",
  climbEnds: "The climb ends here. The words that you have solved still count.",
  keepPlaying: "Keep playing",

  noStreak: { unreadable: "Your streak could not be read", uncounted: "Does not count for your streak" },
  nextDailiesIn: (time: VNode) => <>New dailies in {time}</>,
  dailyReady: "Today's daily is ready",
  nextDailyIn: (time: VNode) => <>Next daily in {time}</>,
  todaysDaily: "Today's daily",
  playAnother: "Play another",
  chooseLevel: "Choose level",
  wordLists: "Word lists",
  review: "Review",
};

/** Today's dailies: on the tabs, after each one, and summed up. Only English has the riddle. */
export const day = {
  streak: (days: number) => `${figure(days)}-day streak`,
  onTab: { won: "(today's daily won)", lost: "(today's daily done)" },
  onward: "Next",
  next: (game: string) => `On to ${game}`,
  seeYourDay: "See your day",
  date: (date: string) => dateName(date, { weekday: "long", month: "long", day: "numeric" }),
  progress: (done: number, all: number) =>
    done > 0 ? `${figure(done)} of ${figure(all)} done` : "A fresh day",
  verdicts: {
    perfect: "A perfect day",
    won: "A clean sweep",
    mixed: "All played",
    lost: "A tough day",
  },
  begun: "In progress",
  unplayed: "Not played yet",
  shareAll: "Share all",

  newDailies: "It's a new day.",
  resume: "Resume",
  resumeGame: (caption: string) => `Resume: ${caption}`,
  since: (date: string) => `Begun ${dateName(date)}`,
  finishYesterdays: "Finish yesterday's",
  yesterdays: "Yesterday's",
};

/** How a game went. */
export const results = {
  ...resultWords,
  headings: { won: "You won", lost: "You lost", gaveUp: "You gave up" },
  praise: { good: "Well played", perfect: "Perfect" },
};

/** Games that wait for the server. */
export const sealed = {
  sealedGame: "Sealed game",
  states: { paused: "Paused", waiting: "Waiting", sending: "Sending", synced: "Synced" },
  away: "This sealed game is paused.",
  withWaitingMove: (line: string) => `${line} Your move will be sent.`,
  locked: "Waiting for the server",
  willBePlayed: "This is kept, and will be played in order.",
  notTaken: "The board was locked, and did not take your last input.",
  more: (inputs: number) => `${inputs} more`,
  aMove: "a move",
  actions: { clue: "a clue", reveal: "a reveal", "give-up": "giving up" },
  endedBefore: (names: string[]) => `The game had ended. Not played: ${list(names)}.`,
  roundEndedBefore: (round: number, names: string[]) =>
    `Round ${round} had ended. Not played: ${list(names)}.`,
  movedOnBefore: (names: string[]) => `This game moved on elsewhere. Not played: ${list(names)}.`,
  unreadable: "This device's copy of the game could not be read, so a waiting move may be missing.",
  expired: "This game has expired",
  expiredWithWord: "The server no longer has it, and only the server knew the word.",
};

export const sharing = {
  share: "Share",
  heading: shareHeading,
  dayHeading: (date: string) => `Pocketword · ${dateName(date, { dateStyle: "medium" })}`,

  shareLink: "Share the link",

  opening: "Opening the game",
  away: "The game is out of reach",
  opensByItself: "This game is not on this device. It will open by itself when the server answers.",
  damaged: "This link is damaged",
};

/** Controls that several features use. */
export const controls = {
  game: "Game",
  level: "Level",
  vowel: "vowel",
  copied: "Copied",
  copyByHand: "This browser cannot share or copy it. Copy it by hand",
  reading: "Reading your games…",
  unreadable: "Your games could not be read. Nothing has been changed.",
  wipe: "Safari erases your games and streak if you stay away for 7 days. Link another device or the installed app, and they are safe there.",
  wipeWhenLinked:
    "Safari erases its copy of your games if you stay away for 7 days. Link it again from another device to get them back.",
  language: "Language",
  move: "Move",
  previousMove: "Previous move",
  nextMove: "Next move",
};
