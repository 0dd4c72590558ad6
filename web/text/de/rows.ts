import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const kindOf = (vowel: boolean) => (vowel ? "Vokal" : "Konsonant");

export const rows: Text["rows"] = {
  unscramble: (isPhrase) => `Finde ${isPhrase ? "den Ausdruck" : "das Wort"}`,
  tray: "Ablage",
  toPlace: (letters) => `Noch ${count(letters, "Buchstabe", "Buchstaben")}`,
  shuffle: "Mischen",
  mistakes: (mistakes) => `${mistakes || "Keine"} Fehler`,
  slot: (slot, letter, vowel, circled) =>
    `Feld ${slot}, ${letter ?? kindOf(vowel)}${circled ? ", eingekreist" : ""}`,
  slotTakes: (slot, vowel) => `In Feld ${slot} gehört ein ${kindOf(vowel)}.`,
  tileGone: (letter) => `${letter} war schon weg und wurde nicht gespielt.`,
  slotTaken: (slot) => `Feld ${slot} war schon voll. Nichts wurde gespielt.`,
  fits: (letter) => `${letter} passt.`,
  fitsAndTravels: (letter) => `${letter} passt und kommt zur Lösung.`,
  bounces: (letter) => `${letter} passt hier nicht.`,
  summary: (spelt, score, row) => `${row ? `${row}: ` : ""}${spelt}. ${score}.`,

  guessIt: "Raten",
  typeTheWord: "Gib das ganze Wort ein",
  typeThePhrase: "Gib den Ausdruck ein",
  typeTheAnswer: "Gib die Lösung ein",
  keyboard: "Tastatur",
  erase: "Buchstaben löschen",
  stopGuessing: "Zur Ablage",
  enter: "Enter",
  enterToPlay: (word) => `Spiel ${word} mit Enter, oder schreib weiter.`,
  doesNotFit: (word) => `${word} passt nicht zu den Steinen oder Vokalen. Das kostet nichts.`,
  guessedBefore: (word) => `${word} hattest du schon. Das kostet nichts.`,
  guessedRight: (word) => `Ja, ${word}!`,
  guessedWrong: (word) => `${word} ist es nicht.`,

  words: "Wörter",
  word: (row) => `Wort ${row}`,
  theAnswer: "Die Lösung",
  answer: "Lösung",
  rowLabel: (name) => `${name}: `,
  knowIt: "Ich hab’s!",

  tips: {
    jumble: "Tippe auf den Stein für das markierte Feld. In jedes ? gehört ein Vokal.",
    riddle: "Finde die Wörter. Die eingekreisten Buchstaben ergeben die Lösung.",
    bounce: "Probier weiter: Du kannst nicht verlieren.",
    circled: "Wortspiel erkannt? Tippe auf „Ich hab’s!“",
  },
};
