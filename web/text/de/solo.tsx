import { count, dateName, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const solo: Text["solo"] = {
  start: (game) => `${game} starten`,
  mayRepeat: "Deine Spiele ließen sich nicht lesen, daher kann sich ein Wort wiederholen.",
  wordsMissing: "Die Wörter wurden nicht geladen. Lade die Seite neu.",

  countsAsLost: "Das Spiel endet und zählt als verloren.",
  climbEnds: "Der Aufstieg endet hier. Deine gelösten Wörter zählen trotzdem.",
  keepPlaying: "Weiterspielen",

  noStreak: { unreadable: "Deine Serie ließ sich nicht lesen", uncounted: "Zählt nicht für deine Serie" },
  nextDailiesIn: (time) => <>Neue Tagesrätsel in {time}</>,
  dailyReady: "Das heutige Tagesrätsel wartet",
  nextDailyIn: (time) => <>Neues Tagesrätsel in {time}</>,
  todaysDaily: "Heute neu",
  playAnother: "Noch eins",
  chooseLevel: "Stufe wählen",
  wordLists: "Wortlisten",
  review: "Analyse",
};

export const day: Text["day"] = {
  streak: (days) => `Serie: ${count(days, "Tag", "Tage")}`,
  onTab: { won: "(Tagesrätsel gewonnen)", lost: "(Tagesrätsel beendet)" },
  onward: "Weiter",
  next: (game) => `Weiter: ${game}`,
  seeYourDay: "Dein Tag",
  date: (date) => dateName(date, { weekday: "long", month: "long", day: "numeric" }),
  progress: (done, all) => (done > 0 ? `${figure(done)} von ${figure(all)} gespielt` : "Ein neuer Tag"),
  verdicts: {
    perfect: "Ein perfekter Tag",
    won: "Ein starker Tag",
    mixed: "Alles gespielt",
    lost: "Ein harter Tag",
  },
  begun: "Begonnen",
  unplayed: "Noch offen",
  shareAll: "Alle teilen",

  newDailies: "Ein neuer Tag ist da.",
  resume: "Weiter",
  resumeGame: (caption) => `Weiter: ${caption}`,
  since: (date) => `Begonnen am ${dateName(date)}`,
  finishYesterdays: "Gestriges lösen",
  yesterdays: "Von gestern",
};

export const results: Text["results"] = {
  mistakes: (mistakes) => (mistakes > 0 ? `${figure(mistakes)} Fehler` : "Keine Fehler"),
  hints: (hints) => count(hints, "Tipp", "Tipps"),
  gambles: (gambles) => `${count(gambles, "Risiko", "Risiken")} geglückt`,
  early: (letters) => `${figure(letters)} Buchstaben früher gelöst`,
  headings: { won: "Gewonnen", lost: "Verloren", gaveUp: "Aufgegeben" },
  outcomes: { won: "Gewonnen", lost: "Verloren", gaveUp: "Aufgegeben" },
  praise: { good: "Gut gespielt", perfect: "Perfekt" },
};

export const sealed: Text["sealed"] = {
  sealedGame: "Versiegeltes Spiel",
  states: { paused: "Pause", waiting: "Wartet", sending: "Sendet", synced: "Aktuell" },
  away: "Dieses versiegelte Spiel pausiert.",
  withWaitingMove: (line) => `${line} Dein Zug wird später gesendet.`,
  locked: "Warten auf den Server",
  willBePlayed: "Das ist gespeichert und wird der Reihe nach gespielt.",
  notTaken: "Das Spielfeld war gesperrt und hat deine letzte Eingabe nicht angenommen.",
  more: (inputs) => `noch ${inputs}`,
  aMove: "ein Zug",
  actions: { clue: "Hinweis", reveal: "Zeigen", "give-up": "Aufgeben" },
  endedBefore: (names) => `Das Spiel war schon zu Ende. Nicht mehr gespielt: ${list(names)}.`,
  roundEndedBefore: (round, names) =>
    `Runde ${round} war schon zu Ende. Nicht mehr gespielt: ${list(names)}.`,
  movedOnBefore: (names) => `Das Spiel ging woanders weiter. Nicht mehr gespielt: ${list(names)}.`,
  unreadable: "Das Spiel ließ sich auf diesem Gerät nicht lesen. Vielleicht fehlt ein wartender Zug.",
  expired: "Dieses Spiel ist abgelaufen",
  expiredWithWord: "Der Server hat es nicht mehr, und nur er kannte das Wort.",
};

export const sharing: Text["sharing"] = {
  share: "Teilen",
  heading: (game, date) =>
    `Pocketword · ${game}${date ? ` · ${dateName(date, { dateStyle: "medium" })}` : ""}`,
  dayHeading: (date) => `Pocketword · ${dateName(date, { dateStyle: "medium" })}`,

  shareLink: "Link teilen",

  opening: "Spiel wird geöffnet",
  away: "Spiel nicht erreichbar",
  opensByItself:
    "Das Spiel ist nicht auf diesem Gerät. Es öffnet sich von selbst, sobald der Server antwortet.",
  damaged: "Dieser Link ist beschädigt",
};

export const controls: Text["controls"] = {
  game: "Spiel",
  level: "Stufe",
  vowel: "Vokal",
  copied: "Kopiert",
  copyByHand: "Teilen und Kopieren klappt in diesem Browser nicht. Kopiere den Text von Hand",
  reading: "Deine Spiele werden gelesen …",
  unreadable: "Deine Spiele ließen sich nicht lesen. Nichts wurde geändert.",
  wipe: "Safari löscht deine Spiele und deine Serie, wenn du 7 Tage wegbleibst. Kopple ein anderes Gerät oder die installierte App, dann sind sie dort sicher.",
  wipeWhenLinked:
    "Safari löscht seine Kopie deiner Spiele, wenn du 7 Tage wegbleibst. Kopple Safari danach neu mit einem anderen Gerät, dann sind sie wieder da.",
  language: "Sprache",
  move: "Zug",
  previousMove: "Voriger Zug",
  nextMove: "Nächster Zug",
};
