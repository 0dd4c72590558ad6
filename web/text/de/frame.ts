import { dateParts } from "../format.ts";
import type { Text } from "../translation.ts";

const SEPARATOR_NAMES: Record<string, string> = { " ": "Leerzeichen", "-": "Bindestrich", "'": "Apostroph" };

export const shell: Text["shell"] = {
  games: {
    "in-and-out": "Drin & Raus",
    jumble: "Wortsalat",
    riddle: "Rätsel",
    climb: "Aufstieg",
    spell: "Diktat",
  },
  tabs: "Spiele",
  help: "Anleitung",
  menu: "Menü",
  dismiss: "Schließen",
  unsaved: "Der Speicher ist voll oder gesperrt. Nichts wird gespeichert.",
  forked: "Ein Spiel hat zwei Versionen. Beide bleiben erhalten.",
  partMissing: "Ein Teil der App wurde nicht geladen. Lade die Seite neu.",
  notDownloaded: "Noch nicht geladen",
  needsNetwork: "Dieser Teil muss einmal vom Server kommen. Danach funktioniert er offline.",
  tryAgain: "Noch einmal",
  playAGame: "Spielen",
};

export const play: Text["play"] = {
  board: "Spielfeld",
  spell: (letters) =>
    letters.map((letter) => (letter ? (SEPARATOR_NAMES[letter] ?? letter) : "leer")).join(", "),
  daily: (date) => {
    const { day, month, year } = dateParts(
      date,
      "Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.",
    );
    return `Tagesrätsel · ${day}. ${month} ${year}`.trim();
  },
  englishOnly: "Nur Englisch",
  levels: { easy: "Leicht", normal: "Normal", hard: "Schwer" },
  sources: {
    daily: "Tagesrätsel",
    dealt: "Übung",
    own: "Geheimwort",
    challenge: "Duell",
    link: "Per Link",
    list: "Liste",
    race: "Rennen",
    sealed: "Versiegelt",
  },
  clue: "Hinweis",
  reveal: "Zeigen",
  newGame: "Neues Spiel",
  giveUp: "Aufgeben",
  clueIs: (clue) => `Hinweis: ${clue}`,
  noClue: "Das Wort hat keinen Hinweis. Das kostet nichts.",
  clueComing: "Der Hinweis kommt gleich.",
  cluesMissing: "Die Hinweise fehlen noch. Versuch es gleich noch einmal.",
  ownClue: "Das Wort hat einen Hinweis. Tippe auf „Hinweis“.",
  revealed: "Ein Buchstabe wird gezeigt.",
  notInAlphabet: (letter) => `Hier gibt es kein ${letter}. Prüfe deine Tastatur.`,
};
