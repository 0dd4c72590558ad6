import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const kindOf = (vowel: boolean) => (vowel ? "vocal" : "consonante");

export const rows: Text["rows"] = {
  unscramble: (isPhrase) => `Ordena la ${isPhrase ? "frase" : "palabra"}`,
  tray: "Bandeja",
  toPlace: (letters) => `${count(letters, "letra", "letras")} por colocar`,
  shuffle: "Mezclar",
  mistakes: (mistakes) => (mistakes > 0 ? count(mistakes, "error", "errores") : "Sin errores"),
  slot: (slot, letter, vowel, circled) =>
    `Casilla ${slot}, ${letter ?? kindOf(vowel)}${circled ? ", con círculo" : ""}`,
  slotTakes: (slot, vowel) => `La casilla ${slot} lleva una ${kindOf(vowel)}.`,
  tileGone: (letter) => `Esa ${letter} ya no estaba en la bandeja y no se jugó.`,
  slotTaken: (slot) => `La casilla ${slot} ya estaba llena y no se jugó nada.`,
  fits: (letter) => `La ${letter} encaja.`,
  fitsAndTravels: (letter) => `La ${letter} encaja y pasa a la respuesta.`,
  bounces: (letter) => `La ${letter} no va ahí.`,
  summary: (spelt, score, row) => `${row ? `${row}: ` : ""}${spelt}. ${score}.`,

  guessIt: "Adivinar",
  typeTheWord: "Escribe toda la palabra",
  typeThePhrase: "Escribe toda la frase",
  typeTheAnswer: "Escribe toda la respuesta",
  keyboard: "Teclado",
  erase: "Borrar una letra",
  stopGuessing: "Ver fichas",
  enter: "Intro",
  enterToPlay: (word) => `Pulsa Intro para jugar ${word}, o sigue escribiendo.`,
  doesNotFit: (word) => `${word} no encaja con las fichas o las vocales. No pierdes nada.`,
  guessedBefore: (word) => `Ya probaste ${word}. No pierdes nada.`,
  guessedRight: (word) => `¡Sí, ${word}!`,
  guessedWrong: (word) => `No es ${word}.`,

  words: "Palabras",
  word: (row) => `Palabra ${row}`,
  theAnswer: "La respuesta",
  answer: "Respuesta",
  rowLabel: (name) => `${name}: `,
  knowIt: "¡La sé!",

  tips: {
    jumble: "Toca la ficha que va en la casilla marcada, o escribe la palabra. Cada ? es una vocal.",
    riddle: "Ordena las palabras. Las letras con círculo forman la respuesta.",
    bounce: "Prueba otra vez: no puedes perder.",
    circled: "¿Captas el chiste? Toca «¡La sé!».",
  },
};
