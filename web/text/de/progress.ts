import { count, dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

const marks = { won: "Gewonnen", late: "Nachgeholt", lost: "Verloren", started: "Begonnen" };

export const progress: Text["progress"] = {
  categories: { dailies: "Tagesrätsel", others: "Andere Spiele" },
  category: "Anzeigen",

  lastWeeks: "Die letzten sechs Wochen",
  week: (monday) => `Woche ab ${dateName(monday)}`,
  thisWeek: "Diese Woche",
  noGames: "keine",
  climbs: "Aufstiege",
  highest: (words) => `Bestwert: ${count(words, "Wort", "Wörter")}`,
  noClimbs: "Hier steht bald jeder Aufstieg, so hoch du gekommen bist.",
  mistakes: "Fehler pro Spiel",
  noMistakes: "Beende ein Spiel, um sie zu sehen. Aufstiege zählen hier nicht.",
  gambles: "Risiko geglückt",
  ofAll: (won, all) => `${figure(won)} von ${figure(all)}`,
  noGambles: "Ein Risiko ist ein neuer Buchstabe im Modus RAUS.",

  byGame: "Spiel für Spiel",
  marks,
  day: (date, mark) => `${date}, ${mark ? marks[mark].toLowerCase() : "nicht gespielt"}`,
  previousMonth: "Voriger Monat",
  nextMonth: "Nächster Monat",

  figures: { played: "Spiele", won: "Siege", currentStreak: "Serie", bestStreak: "Rekord" },
  chart: "Spiele nach Fehlerzahl",
  games: (games) => count(games, "Spiel", "Spiele"),
  orMore: (mistakes) => `${mistakes}+`,
  hints: (hints, winsWithout) =>
    `${count(hints, "Tipp", "Tipps")} genutzt, ${count(winsWithout, "Sieg", "Siege")} ganz ohne.`,
  streakRule:
    "Zur Serie zählen Tagesrätsel, die du an ihrem Tag beginnst und spätestens am nächsten gewinnst.",
  climbStreakRule:
    "Zur Serie zählt jeder Aufstieg, den du rechtzeitig und mit mindestens einem Wort beendest.",

  latest: "Letzte Spiele",
  unfinished: "Nicht beendet",
  empty: "Jedes Spiel erscheint hier, sobald es beendet ist.",
  inProgress: "Begonnen",
  counts: "Zuerst beendet, daher gewertet",
  fork: "Zweite Version",
  showMore: "Mehr zeigen",
};

export const practice: Text["practice"] = {
  title: "Wörter zum Üben",
  empty: "Wörter, die du verlierst oder schwer findest, kommen Tage später hier wieder.",
  due: (words) => `${count(words, "Wort ist", "Wörter sind")} dran.`,
  later: (words, date) =>
    `Ab ${dateName(date)} ${words === 1 ? "kommt 1 Wort" : `kommen ${figure(words)} Wörter`} wieder.`,
  start: "Üben",
  left: (words) => `Noch ${figure(words)}`,
  comesBack: (date) => `Am ${dateName(date)} kommt dieses Wort wieder.`,
  learned: "Dieses Wort sitzt jetzt.",
  done: "Fertig",
};
