import { count } from "../format.ts";
import type { Text } from "../translation.ts";

export const spell: Text["boards"]["spell"] = {
  hear: "Écouter",
  show: "Voir le mot",
  yourSpelling: "Ta réponse",
  check: "Vérifier",
  otherLetters: "Autres lettres",
  missing: "il manque quelque chose",
  wrong: (letter) => `${letter} est faux`,
  triesLeft: (tries) => count(tries, "essai restant", "essais restants"),
  begins: (letters) => `Ça commence par ${letters}`,
  notQuite: "Pas tout à fait. Regarde les marques.",
  right: "C'est juste.",
  triedBefore: "Tu as déjà essayé ça. Ça ne coûte rien.",
  askForClue: "Touche Indice pour savoir quel mot écrire.",
  tip: "Écris le mot de mémoire, puis touche Vérifier.",
};
