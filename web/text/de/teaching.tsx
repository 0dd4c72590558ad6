import { count, dateName, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

const pupils = (number: number): string => count(number, "Person", "Personen");
const day = (date: string): string => dateName(date, { weekday: "short", month: "short", day: "numeric" });

export const teaching: Text["teaching"] = {
  start: "Klasse anlegen",
  startDetail: "Ein Code fürs ganze Jahr, jede Woche eine Liste",
  startAbout:
    "Eine Klasse behält ihre Mitglieder und ihren Code das ganze Jahr. Du gibst jede Woche eine Liste auf und siehst alle Ergebnisse.",
  className: "Name der Klasse",
  classNameExample: "Klasse 4b",
  classNameMissing: "Gib der Klasse einen Namen.",
  confirmStart: "Klasse anlegen",

  show: "Ansicht",
  tabs: { results: "Ergebnisse", marks: "Alle Listen", pupils: "Namen", invite: "Einladung" },
  scanOrType: (link) => <>Scanne den QR-Code oder öffne {link}</>,
  theClass: "Die Klasse",
  rename: "Klasse umbenennen",
  close: "Klasse schließen",
  closeQuestion:
    "Mit dem Code der Klasse kann niemand mehr beitreten. Wer schon dabei ist, spielt weiter, und die Karten gelten weiterhin.",
  confirmClose: "Schließen",
  closed: "Die Klasse ist geschlossen, ihr Code lässt niemanden herein. Die Karten gelten weiterhin.",
  reopen: "Klasse öffnen",
  delete: "Klasse löschen",
  deleteQuestion:
    "Alle Namen und Ergebnisse werden für immer gelöscht. Link und Code funktionieren dann nicht mehr.",

  list: "Liste",
  newList: "Neue Liste",
  noLists: "Diese Klasse hat noch keine Liste.",
  editList: "Liste bearbeiten",
  openList: "Liste spielen oder drucken",
  deleteListQuestion: (title) => <>{title} wird mit allen Ergebnissen dazu für immer gelöscht.</>,
  opensOn: (date) => `Ab ${day(date)}`,
  dueOn: (date) => `Bis ${day(date)}`,
  notOpenYet: "Bis zu ihrem Beginn siehst nur du diese Liste.",
  dateFields: { opens: "Beginn", due: "Fällig" },
  aboutDates: (title) => (
    <>Diese Liste ist für {title}. Ohne Beginn ist sie sofort zu sehen. Verspätete Ergebnisse zählen auch.</>
  ),
  unfinishedDate: "Gib Tag, Monat und Jahr ein, oder lass das Datum leer.",
  whenSaved: "Beim Speichern",
  lookFirst: "Prüfe, was sich ändert, und speichere dann noch einmal.",
  correction: (from, to) =>
    `„${to}“ berichtigt „${from}“. Wer es schon gespielt hat, bekommt die volle Punktzahl.`,
  going: (words) => `Entfällt samt Punkten: ${list(words)}.`,
  coming: (words) => `Neu für alle: ${list(words)}.`,
  cannotSet: "Die Liste lässt sich nicht aufgeben",
  notTeacher:
    "Nur die Lehrkraft der Klasse kann Listen aufgeben. Gib auf einem neuen Gerät zuerst den Klassenschlüssel ein.",

  nobody: "Noch ist niemand beigetreten.",
  progress: (all, finished) => `${pupils(all)} · ${figure(finished)} fertig`,
  notStarted: "Nicht angefangen",
  notFinished: "Nicht fertig",
  hardest: "Schwerste Wörter",
  everyWord: "Punkte pro Wort",
  whatWasTyped: "Wer was getippt hat",
  mended: "Von dir berichtigt, daher volle Punktzahl",
  pupilTotal: (played, all, points) => `${played} von ${all} gespielt · ${points}`,
  scoring: (top) =>
    `Die schwersten Wörter stehen zuerst. Ein gelöstes Wort bringt ${count(top, "Punkt", "Punkte")}, pro Fehler und Tipp einen weniger, aber mindestens 1. Ein Wort noch einmal zu spielen ändert seine Punkte nicht, und ehrlich spielen ist Ehrensache.`,
  total: "Summe",
  outOf: "Möglich",
  aboutMarks:
    "Jedes Feld zeigt die Punkte, Gold die volle Punktzahl. Ein gestricheltes Feld ist nicht fertig und zeigt, wie viele Wörter gespielt sind.",

  copy: "Tabelle kopieren",
  download: "CSV speichern",
  otherSeparator: {
    ",": "Alles in einer Spalte? Mit Kommas speichern",
    ";": "Alles in einer Spalte? Mit Semikolons speichern",
  },
  fileName: (title) => `${title} Ergebnisse`.trim(),
  columns: {
    pupil: "Name",
    played: "Gespielte Wörter",
    points: "Gesamtpunkte",
    word: "Wort",
    average: "Schnitt",
    missed: "Mit Abzug",
    typed: "Getippt",
    code: "Code",
  },

  names: "Namen einfügen oder tippen",
  aboutNames:
    "Einer pro Zeile, oder Zellen aus einer Tabelle. Der Vorname genügt. Alle bekommen eine Karte mit eigenem Code.",
  toBeAdded: "Kommen dazu",
  add: (number) => `${pupils(number)} hinzufügen`,
  repeated: (names) =>
    `Nicht doppelt angelegt: ${list(names)}. Heißt noch jemand so, häng einen Buchstaben an.`,
  aboutName: (name, problem) => `${name}: ${problem}`,
  tooManyPupils: (max) => `In eine Klasse passen ${pupils(max)}. Füge weniger Namen ein.`,
  pupilCount: pupils,
  renamePupil: "Umbenennen",
  pupilName: "Name",
  newCode: "Code ersetzen",
  newCodeQuestion: (name) => (
    <>{name} braucht dann eine neue Karte. Die alte gilt auf keinem Gerät mehr. Die Ergebnisse bleiben.</>
  ),
  confirmReplace: "Ersetzen",
  sameAs: "Ist dieselbe Person wie",
  nobodyElse: "Niemand sonst",
  merge: "Zusammenführen",
  mergeQuestion: (name, into) => (
    <>
      {name} wird für immer zu {into}. Haben beide ein Wort gespielt, zählt das erste Ergebnis.
    </>
  ),

  printCards: "Karten drucken",
  printCard: "Karte drucken",
  cards: "Karten der Klasse",
  aboutCards: "Schneide sie aus und gib allen ihre eigene. Eine Karte gilt das ganze Jahr, auf jedem Gerät.",
  onCard: (address) => `Scanne das oder gib den Code auf ${address} ein. Er ist nur für dich.`,

  key: "Klassenschlüssel",
  keyOffer: "Mit diesem Gerät ginge auch die Klasse verloren. Ein Schlüssel holt sie zurück.",
  notNow: "Nicht jetzt",
  getKey: "Zum Schlüssel",
  aboutKey:
    "Der Schlüssel öffnet diese Klasse auf jedem Gerät, mit allen Namen und Ergebnissen. Wer ihn hat, kann alles, was du kannst. Schalte also zuerst den Beamer aus.",
  makeKey: "Schlüssel erstellen",
  keyMadeOn: (date) =>
    `Der jetzige Schlüssel ist von ${day(date)}. Ist er verloren oder hat ihn jemand gesehen, ersetze ihn.`,
  replaceKey: "Schlüssel ersetzen",
  replaceKeyQuestion:
    "Der alte Schlüssel gilt dann nicht mehr. Jedes andere Gerät verliert die Klasse, wenn es nicht mit diesem verbunden ist.",
  keyShownOnce:
    "Drucke oder speichere ihn jetzt, und bewahre ihn getrennt von diesem Gerät auf. Er wird nicht noch einmal gezeigt.",
  saveKey: "Als Datei speichern",
  onKey: (address) =>
    `Um die Klasse zurückzuholen, scanne das oder gib den Schlüssel auf ${address} ein. Nur für die Lehrkraft.`,
};
