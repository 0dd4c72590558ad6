import { count, dateName, figure } from "../format.ts";

const marks = { won: "Won", late: "Won late", lost: "Lost", started: "Started" };

/** Progress, below the day's results. */
export const progress = {
  categories: { dailies: "Dailies", others: "Other games" },
  category: "Show",

  lastWeeks: "The last six weeks",
  week: (monday: string) => `Week of ${dateName(monday)}`,
  thisWeek: "This week",
  noGames: "none",
  climbs: "Climbs",
  highest: (words: number) => `Highest: ${count(words, "word", "words")}`,
  noClimbs: "Each climb will stand here, as high as you got.",
  mistakes: "Mistakes a game",
  noMistakes: "Finish a game to see them. Climbs are left out.",
  gambles: "Gambles won",
  ofAll: (won: number, all: number) => `${figure(won)} of ${figure(all)}`,
  noGambles: "A gamble is a new letter in OUT.",

  byGame: "Game by game",
  marks,
  day: (date: string, mark?: keyof typeof marks) =>
    `${date}, ${mark ? marks[mark].toLowerCase() : "not played"}`,
  previousMonth: "Previous month",
  nextMonth: "Next month",

  figures: { played: "Played", won: "Won", currentStreak: "Streak", bestStreak: "Best streak" },
  chart: "Games by mistakes",
  games: (games: number) => count(games, "game", "games"),
  orMore: (mistakes: number) => `${mistakes}+`,
  hints: (hints: number, winsWithout: number) =>
    `${count(hints, "hint", "hints")} taken, and ${count(winsWithout, "win", "wins")} without any.`,
  streakRule: "A streak counts dailies won on their day, or begun on it and won the next.",
  climbStreakRule:
    "A streak counts the days on which you finished the climb in time, with at least one word solved.",

  latest: "Latest games",
  unfinished: "Left unfinished",
  empty: "Each game shows up here once it is finished.",
  inProgress: "In progress",
  counts: "Finished first, so it counts",
  fork: "Second version",
  showMore: "Show more",
};

/** Words that went badly, and are dealt again. */
export const practice = {
  title: "Words to practise",
  empty: "Words that you lose or struggle with come back here, days later.",
  due: (words: number) => `${count(words, "word is", "words are")} ready.`,
  later: (words: number, date: string) =>
    `${count(words, "word comes", "words come")} back from ${dateName(date)}.`,
  start: "Practise",
  left: (words: number) => `${figure(words)} to go`,
  comesBack: (date: string) => `This word comes back on ${dateName(date)}.`,
  learned: "You know this word now.",
  done: "Done",
};
