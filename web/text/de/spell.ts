import { count } from "../format.ts";
import type { Text } from "../translation.ts";

export const spell: Text["boards"]["spell"] = {
  hear: "Anhören",
  show: "Wort zeigen",
  yourSpelling: "Deine Schreibweise",
  check: "Prüfen",
  otherLetters: "Weitere Buchstaben",
  missing: "hier fehlt etwas",
  wrong: (letter) => `${letter} ist falsch`,
  triesLeft: (tries) => count(tries, "Versuch übrig", "Versuche übrig"),
  begins: (letters) => `Es beginnt mit ${letters}`,
  notQuite: "Nicht ganz. Die Stellen sind markiert.",
  right: "Das ist richtig.",
  triedBefore: "Das hattest du schon. Das kostet nichts.",
  askForClue: "Tippe auf Hinweis, um zu erfahren, welches Wort gesucht ist.",
  tip: "Schreib das Wort auswendig und tippe auf Prüfen.",
};
