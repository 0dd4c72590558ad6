import { count } from "../format.ts";
import type { Text } from "../translation.ts";

export const spell: Text["boards"]["spell"] = {
  hear: "Escuchar",
  show: "Ver la palabra",
  yourSpelling: "Tu respuesta",
  check: "Probar",
  otherLetters: "Otras letras",
  missing: "falta algo",
  wrong: (letter) => `${letter} está mal`,
  triesLeft: (tries) => count(tries, "intento restante", "intentos restantes"),
  begins: (letters) => `Empieza por ${letters}`,
  notQuite: "Casi. Las marcas indican dónde.",
  right: "Es correcto.",
  triedBefore: "Ya probaste eso. No pierdes nada.",
  askForClue: "Toca Pista para saber qué palabra escribir.",
  tip: "Escribe la palabra de memoria y toca Probar.",
};
