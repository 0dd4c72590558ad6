import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const kindOf = (vowel: boolean): string => (vowel ? "voyelle" : "consonne");

export const rows: Text["rows"] = {
  unscramble: (isPhrase) => `Retrouve ${isPhrase ? "l'expression" : "le mot"}`,
  tray: "Réserve",
  toPlace: (letters) => `${count(letters, "lettre", "lettres")} à placer`,
  shuffle: "Mélanger",
  mistakes: (mistakes) => (mistakes > 0 ? count(mistakes, "erreur", "erreurs") : "Aucune erreur"),
  slot: (slot, letter, vowel, circled) =>
    `Case ${slot}${circled ? " entourée" : ""}, ${letter ?? kindOf(vowel)}`,
  slotTakes: (slot, vowel) => `La case ${slot} attend une ${kindOf(vowel)}.`,
  tileGone: (letter) => `${letter} n'était plus dans la réserve : rien n'a été joué.`,
  slotTaken: (slot) => `La case ${slot} était déjà remplie : rien n'a été joué.`,
  fits: (letter) => `${letter} est à sa place.`,
  fitsAndTravels: (letter) => `${letter} est à sa place et rejoint la réponse.`,
  bounces: (letter) => `${letter} ne va pas là.`,
  summary: (spelt, score, row) => `${row ? `${row} : ` : ""}${spelt}. ${score}.`,

  guessIt: "Deviner",
  typeTheWord: "Tape tout le mot",
  typeThePhrase: "Tape toute l'expression",
  typeTheAnswer: "Tape toute la réponse",
  keyboard: "Clavier",
  erase: "Effacer une lettre",
  stopGuessing: "Retour aux tuiles",
  enter: "Entrée",
  enterToPlay: (word) => `Appuie sur Entrée pour jouer ${word}, ou continue.`,
  doesNotFit: (word) => `${word} ne va pas avec les tuiles ou les voyelles. Ça ne coûte rien.`,
  guessedBefore: (word) => `Tu as déjà essayé ${word}. Ça ne coûte rien.`,
  guessedRight: (word) => `Oui, ${word} !`,
  guessedWrong: (word) => `Ce n'est pas ${word}.`,

  words: "Mots",
  word: (row) => `Mot ${row}`,
  theAnswer: "La réponse",
  answer: "Réponse",
  rowLabel: (name) => `${name} : `,
  knowIt: "Je sais !",

  tips: {
    jumble: "Touche la tuile de la case encadrée, ou tape le mot. Un ? attend une voyelle.",
    riddle: "Retrouve les mots. Leurs lettres entourées forment la réponse.",
    bounce: "Réessaie : tu ne peux pas perdre.",
    circled: "Tu vois le jeu de mots ? Touche « Je sais ! »",
  },
};
