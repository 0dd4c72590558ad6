import { figure, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

export const make: Text["make"] = {
  word: "Wort",
  show: "Zeigen",
  hide: "Verbergen",
  clue: "Hinweis (optional)",
  wordMissing: "Gib zuerst ein Wort ein.",
  wordTooLong: (max) => `Das ist zu lang. Dieses Spiel erlaubt bis zu ${figure(max)} Buchstaben.`,
  notLetters: "Das Wort darf nur Buchstaben, Leerzeichen, Bindestriche und Apostrophe enthalten.",
  straySeparator: "Leerzeichen, Bindestrich und Apostroph brauchen auf beiden Seiten einen Buchstaben.",
  notInLanguage: (language) =>
    `Einen Buchstaben des Wortes gibt es auf ${languageName(language)} nicht. Prüfe Wort und Sprache.`,
  playItIn: "Spiele es auf",
  withoutAccents: (language) => `${language}, ohne Akzente`,
  clueTooLong: (max, length) =>
    `Ein Hinweis darf ${figure(max)} Zeichen haben, dieser hat ${figure(length)}.`,
  clueUnreadable: "Der Hinweis enthält ein Zeichen, das sich nicht anzeigen lässt. Gib ihn neu ein.",
  handOver: "Starten und weitergeben",

  question: "Frage",
  answer: "Antwort",
  example: { question: "Was hat Zähne und isst nie?", answer: "Der Kamm" },
  questionMissing: "Gib zuerst eine Frage ein.",
  answerMissing: "Gib zuerst eine Antwort ein.",
  noRowsYet: "Gib eine Antwort ein, dann erscheinen hier die Wörter, die zu ihr führen.",
  noWords:
    "Die Wörter dieser Sprache sind noch nicht auf diesem Gerät. Geh online und lade die Seite neu. Deine Eingaben bleiben.",
  jumbles: "Schüttelwörter",
  rowsTip:
    "Die eingekreisten Buchstaben ergeben deine Antwort. Tippe auf ein Wort, um ein eigenes einzusetzen.",
  swap: (word) => `${word} tauschen`,
  change: (word) => `${word} bearbeiten`,
  noOtherWord: "Kein anderes Wort hat die Buchstaben, die dieses liefert.",
  ownWord: "Dein Wort",
  addWord: "Eigenes Wort hinzufügen",
  useIt: "Einsetzen",
  wordsFrom: "Wörter nehmen aus",
  ourWords: "Pocketword",
  fromList: (taken, all) => `Wörter aus dieser Liste: ${figure(taken)} von ${figure(all)}.`,
  play: "Hier spielen",
  link: "Teilen",
  print: "Drucken",
  embed: "Einbetten",
  keep: "Sichern",
  kept: "Gesichert",
  keptWhere: "Du findest es bei deinen Wortlisten.",
  linkAbout: "Wer diesen Link öffnet, bekommt ein eigenes Spiel",
  longLink: (length, max) =>
    `Dieser Link hat ${figure(length)} Zeichen, und manche Apps schneiden nach ${figure(max)} ab. Kürzere Hinweise machen ihn kürzer.`,
  full: (max) =>
    `Das Rätsel wurde nicht gesichert, denn du hast schon ${figure(max)}. Lösche, was du nicht mehr brauchst.`,
  unkept: "Das Rätsel wurde nicht gesichert, denn dieses Gerät kann seinen Speicher nicht lesen.",
  another: "Noch eins erstellen",
  delete: "Rätsel löschen",
  deleteQuestion: "Es verschwindet hier und auf verbundenen Geräten. Seine Links funktionieren weiter.",
};
