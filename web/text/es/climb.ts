import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const lives = (left: number) => count(left, "vida", "vidas");
const remain = (left: number) => (left === 1 ? "Queda" : "Quedan");

export const climb: Text["boards"]["climb"] = {
  lives,
  livesLeft: (left) => `${remain(left)} ${lives(left)}`,
  step: (step, all) => `Palabra ${step} de ${all}`,
  height: (words, all) => `${words} de ${count(all, "palabra", "palabras")}`,
  best: (words) => `Récord: ${words}`,
  cluesLeft: (clues) => `${remain(clues)} ${count(clues, "pista", "pistas")} en esta escalada`,
  revealCost: "Cuesta una vida",

  goldWay: "No está: +1, si no −1",
  goldKey: (letter) => `${letter}, dorada, da una vida si no está en la palabra`,
  key: (letter, inWord, isFree) =>
    `${letter}, ${inWord ? "" : "no "}está en la palabra, ${isFree ? "libre" : "cuesta una vida"}`,
  goldLetters: (letters) => `Letras doradas: ${letters}`,
  goldPrize: "¡Recuperas una vida!",
  goldWon: (letter) => `No hay ${letter}, y era dorada. Vuelves al SÍ.`,
  repeat: (letter) => `Repetir la ${letter} te costó una vida.`,

  solved: (word) => `Resolviste ${word}.`,
  reward: "Cada palabra te da una vida",
  full: "Tienes todas las vidas",
  next: (game, letters) => `Sigue: ${game}, ${count(letters, "letra", "letras")}`,
  onward: "Seguir subiendo",

  summit: "Llegaste a la cima",
  climbed: (words, all) => `Subiste ${words} de ${all}`,
  newBest: "Tu récord",
  words: "Las palabras de esta escalada",
  unsolved: (word) => `${word}, sin resolver`,

  tips: {
    start: "Cinco vidas hasta la cima. Cada error cuesta una.",
    jumble: "Cada ? es una vocal. Una ficha mal puesta cuesta una vida.",
  },
};
