import { count } from "../format.ts";
import type { Text } from "../translation.ts";

export const climb: Text["boards"]["climb"] = {
  lives: (left) => count(left, "vie", "vies"),
  livesLeft: (left) => count(left, "vie restante", "vies restantes"),
  step: (step, all) => `Mot ${step} sur ${all}`,
  height: (words, all) => `${count(words, "mot", "mots")} sur ${all}`,
  best: (words) => `Record : ${words}`,
  cluesLeft: (clues) => `${count(clues, "indice restant", "indices restants")} pour cette ascension`,
  revealCost: "Coûte une vie",

  goldWay: "Absente : +1, sinon −1",
  goldKey: (letter) => `${letter}, dorée, rapporte une vie si elle n'est pas dans le mot`,
  key: (letter, inWord, isFree) =>
    `${letter}, ${inWord ? "" : "pas "}dans le mot, ${isFree ? "sûr" : "coûte une vie"}`,
  goldLetters: (letters) => `Lettres dorées : ${letters}`,
  goldPrize: "Une vie regagnée !",
  goldWon: (letter) => `${letter} n'y est pas, et elle était dorée. Retour en AVEC.`,
  repeat: (letter) => `${letter} déjà joué : une vie en moins.`,

  solved: (word) => `Tu as trouvé ${word}.`,
  reward: "Chaque mot rapporte une vie",
  full: "Tu as toutes tes vies",
  next: (game, letters) => `Ensuite : ${game}, ${count(letters, "lettre", "lettres")}`,
  onward: "Monter encore",

  summit: "Te voilà au sommet",
  climbed: (words, all) => `${count(words, "mot gravi", "mots gravis")} sur ${all}`,
  newBest: "Ton record",
  words: "Les mots de cette ascension",
  unsolved: (word) => `${word}, non trouvé`,

  tips: {
    start: "Cinq vies jusqu'au sommet. Chaque erreur en coûte une.",
    jumble: "Un ? attend une voyelle. Une tuile mal placée coûte une vie.",
  },
};
