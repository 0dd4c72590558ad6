import { count, dateName, figure, languageName, list } from "../format.ts";
import type { Text } from "../translation.ts";

const words = (number: number): string => count(number, "Wort", "Wörter");

export const lists: Text["lists"] = {
  shelf: "Wortlisten",
  make: "Liste erstellen",
  makeDetail: "Eintippen, einfügen oder importieren",
  begun: "Begonnen",
  yours: "Deine Listen",
  yourPuzzles: "Deine Rätsel",
  classes: "Deine Klassen",
  readyMade: "Fertige Listen",
  words,
  classDetail: (isTeacher, since, code) =>
    `${isTeacher ? "Geteilt am" : "Dabei seit"} ${dateName(since)}${code ? ` · ${code}` : ""}`,
  full: "Auf diesem Gerät ist kein Platz für weitere Listen. Lösche ein paar, die du nicht mehr brauchst.",
  unsaved: "Dieses Gerät konnte die Liste nicht speichern. Bewahre ihren Link auf: Er enthält alles.",

  play: "Spielen",
  playAs: "Spielen als",
  climbTakes: (words) => `Ein Aufstieg nimmt ${figure(words)} dieser Wörter, jedes Mal neu gezogen.`,
  tooLong: (words) =>
    `Zu lang für Wortsalat, daher als Drin & Raus gespielt: ${count(words, "Wort", "Wörter")}.`,
  goOn: (word, all) => `Weiter · ${figure(word)} von ${figure(all)}`,
  seeSummary: "Zum Ergebnis",
  shareWithClass: "Mit einer Klasse teilen",
  shareWithAnother: "Mit weiterer Klasse teilen",
  classAbout: "Alle geben einen Namen an, du siehst die Ergebnisse",
  anotherAbout: "Legt eine neue Klasse mit eigenem Code an",
  sharing: "Klasse wird erstellt …",
  yourClass: "Deine Klasse",
  setFor: "Dieser Klasse aufgeben",
  print: "Drucken",
  printDetail: "Ein Arbeitsblatt mit Lösungen",
  edit: "Bearbeiten",
  copy: "Kopie erstellen",
  copyDetail: "Zum Ändern oder Behalten",
  delete: "Liste löschen",
  deleteQuestion:
    "Sie verschwindet aus deinen Listen, hier und auf gekoppelten Geräten. Ihre Links und Klassen funktionieren weiter.",
  confirmDelete: "Löschen",
};

export const listEditor: Text["listEditor"] = {
  make: "Liste erstellen",
  edit: "Liste bearbeiten",
  words: "Füge Zellen aus einer Tabelle ein oder schreib ein Wort pro Zeile",
  moreWords: "Weitere Wörter einfügen oder eingeben",
  example: "Giraffe\nrote Grütze - Ein Nachtisch\nU-Bahn - Sie fährt im Tunnel",
  chooseFile: "Datei wählen",
  add: "Wörter hinzufügen",
  noWords: "Gib zuerst ein paar Wörter ein oder wähle eine CSV- oder Textdatei.",
  toShelf: "Oder nimm eine fertige oder eigene Liste",

  count: (number, language, problems) =>
    `${words(number)} auf ${languageName(language)}${problems > 0 ? ` · ${figure(problems)} fehlerhaft` : ""}`,
  replaceOrAdd: "Hier stehen schon Wörter. Soll die Datei sie ersetzen?",
  addFile: "Ergänzen",
  replaceWithFile: "Ersetzen",
  layout: "Lesen als",
  layouts: {
    words: "Nur Wörter",
    spaces: "Je Leerzeichen",
    pairs: "Wort, Hinweis",
    swapped: "Hinweis, Wort",
    alternate: "Hinweis in der nächsten Zeile",
  },
  topWays: { header: "Kopfzeile", entry: "Teil der Liste" },
  parts: (lists) => `${figure(lists)} Listen gefunden. Angezeigt:`,
  othersAreKept: "Diese geht an die Klasse. Die anderen kommen zu deinen Listen.",
  saveAll: "Alle Listen speichern",
  skipped: (line, content) => `Zeile ${figure(line)}, „${content}“, wurde als Titel gelesen.`,
  unusedColumns: (headings) =>
    `Übernommen werden nur Wörter und Hinweise, nicht ${list(headings.map((heading) => `„${heading}“`))}.`,
  itIsAWord: "Das ist ein Wort",
  word: "Wort",
  noClue: "Kein Hinweis",
  wordNumber: (number) => `Wort ${figure(number)}`,
  clueNumber: (number) => `Hinweis ${figure(number)}`,
  remove: (number) => `Wort ${figure(number)} entfernen`,
  atLine: (line, problem) => (line ? `Zeile ${figure(line)}: ${problem}` : problem),
  addRow: "Wort hinzufügen",

  fillClues: (clues) => `${count(clues, "Hinweis", "Hinweise")} ergänzen`,
  filledClues: (clues) => `Hinweise von Pocketword: ${figure(clues)}. Prüfe, ob die Bedeutung passt.`,
  removeClues: "Wieder entfernen",
  unknownWord: (word) => `„${word}“ steht nicht in unserem Wörterbuch.`,
  didYouMean: (word) => `${word}?`,
  anagram: (other) => `Die Buchstaben ergeben auch ${other}, und das wäre ein Fehler. Ein Hinweis hilft.`,
  noDictionary: "Die Rechtschreibung wird nicht geprüft: Das Wörterbuch braucht eine Verbindung.",
  otherLanguage:
    "Die Rechtschreibung wird nicht geprüft: Viele Wörter scheinen aus einer anderen Sprache zu sein.",

  title: "Titel",
  titleExample: "Woche 12",
  untitled: (date) => `Wörter vom ${dateName(date)}`,
  clues: "Hinweise",
  clueWays: { shown: "Immer zeigen", asked: "Als Tipp" },
  save: "Liste speichern",
  mendFirst: (problems) => `Korrigiere oder entferne zuerst ${words(problems)}.`,
  tooMany: (max, number) =>
    `Eine Liste darf ${words(max)} haben, diese hat ${figure(number)}. Entferne zuerst ein paar.`,
  discard: "Änderungen verwerfen",
  discardQuestion: "Was du hier eingefügt oder geändert hast, geht verloren.",
  confirmDiscard: "Verwerfen",
};

export const runs: Text["runs"] = {
  place: (word, all) => `${figure(word)} von ${figure(all)}`,
  again: (place) => `Noch mal · ${place}`,
  stop: "Pause",
  hearIt: "Anhören",
  hear: (word) => `${word} anhören`,
  nextWord: "Nächstes Wort",
  seeSummary: "Zum Ergebnis",

  solved: (solved, all) => `${figure(solved)} von ${figure(all)} gelöst`,
  allWell: "Das hat gut geklappt.",
  worthAnotherGo: (number) => `${words(number)} könntest du noch einmal üben.`,
  retry: (number) => `${words(number)} üben`,
  climbAgain: "Noch einmal",
  playAgain: "Alle noch mal",
  done: "Fertig",
  nextPupil: "Nächste Person",
  notHere: "Diese Liste wurde auf einem anderen Gerät begonnen",
  notHereLine: "Öffne den Link der Liste, um sie hier zu spielen.",

  quickFive: "Flotte Fünf",
  quickFiveDetail: "Fünfmal Wortsalat, immer länger, gegen die Uhr",
  against: (time, best) => (best ? `${time} · Rekord ${best}` : time),
  firstTime: "Diese Zeit gilt es zu schlagen.",
  newBest: (before) => `Neuer Rekord! Der alte war ${before}.`,
  bestStands: (best) => `Dein Rekord ist ${best}.`,
  noTime: "Eine Zeit gibt es nur für alle fünf.",
  penalty: (seconds) => `Jeder Fehler oder Tipp kostet ${count(seconds, "Sekunde", "Sekunden")}.`,
  fiveMore: "Fünf weitere",
};

export const print: Text["print"] = {
  headings: { list: "Arbeitsblatt drucken", riddle: "Rätsel drucken" },
  back: "Zurück",
  print: "Drucken",
  preview: "Vorschau",
  answers: "Lösungen auf Papier",
  placings: {
    list: { printed: "Eigene Seite", omitted: "Weglassen" },
    riddle: { printed: "Auf dem Kopf", omitted: "Weglassen" },
  },
  showAnswers: "Lösungen zeigen",
  hideAnswers: "Lösungen verbergen",

  name: "Name",
  date: "Datum",
  number: (number) => `${figure(number)}.`,
  worksheetRule:
    "Ordne die Buchstaben und schreibe in jedes Kästchen einen. In ein dickes Kästchen gehört ein Vokal.",
  answerKey: "Lösungen",

  riddle: "Rätsel",
  riddleRule: "Ordne diese Wörter, ein Buchstabe pro Kästchen. In ein dickes Kästchen gehört ein Vokal.",
  answerRule: "Bilde nun aus den eingekreisten Buchstaben die Lösung des Rätsels.",
  solution: "Lösung",

  boxes: (kinds) => `Kästchen: ${kinds.join(", ")}`,
  box: (vowel, circled) => `${vowel ? "Vokal" : "Konsonant"}${circled ? " (eingekreist)" : ""}`,
  gap: "Leerzeichen",
};
