import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const lives = (left: number) => count(left, "Leben", "Leben");

export const climb: Text["boards"]["climb"] = {
  lives,
  livesLeft: (left) => `Noch ${lives(left)}`,
  step: (step, all) => `Wort ${step} von ${all}`,
  height: (words, all) => `${words} von ${count(all, "Wort", "Wörtern")}`,
  best: (words) => `Rekord: ${words}`,
  cluesLeft: (clues) => `Noch ${count(clues, "Hinweis", "Hinweise")} in diesem Aufstieg`,
  revealCost: "Kostet ein Leben",

  goldWay: "Fehlt: +1, sonst −1",
  goldKey: (letter) => `${letter}, golden, bringt ein Leben, wenn es nicht im Wort ist`,
  key: (letter, inWord, isFree) =>
    `${letter}, ${inWord ? "" : "nicht "}im Wort, ${isFree ? "kostet nichts" : "kostet ein Leben"}`,
  goldLetters: (letters) => `Goldene Buchstaben: ${letters}`,
  goldPrize: "Ein Leben zurück!",
  goldWon: (letter) => `Kein ${letter}, und es war golden. Du bist wieder DRIN.`,
  repeat: (letter) => `${letter} hattest du schon. Das kostet ein Leben.`,

  solved: (word) => `${word} ist gelöst.`,
  reward: "Jedes Wort bringt ein Leben",
  full: "Du hast alle Leben",
  next: (game, letters) => `Jetzt: ${game}, ${count(letters, "Buchstabe", "Buchstaben")}`,
  onward: "Weiter hinauf",

  summit: "Du bist am Gipfel",
  climbed: (words, all) => `${words} von ${all} geschafft`,
  newBest: "Dein Rekord",
  words: "Die Wörter dieses Aufstiegs",
  unsolved: (word) => `${word}, nicht gelöst`,

  tips: {
    start: "Fünf Leben bis zum Gipfel. Jeder Fehler kostet eins.",
    jumble: "In jedes ? gehört ein Vokal. Ein falscher Stein kostet ein Leben.",
  },
};
