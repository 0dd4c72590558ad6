import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const modes = { in: "AVEC", out: "SANS" };

const guessesLeft = (guesses: number): string => count(guesses, "essai restant", "essais restants");

export const inAndOut: Text["inAndOut"] = {
  modes,
  youAre: (mode) => `Mode ${modes[mode]}`,
  prompt: (mode) => (
    <>
      Joue une lettre <b>{mode === "in" ? "présente" : "absente"}</b> {mode === "in" ? "dans le" : "du"} mot
    </>
  ),
  ruledOut: (letter) => `${letter} n'y est pas, et ça ne coûte rien. Retour en AVEC.`,
  word: (spelt) => `Le mot : ${spelt}`,
  guessesLeft,
  summary: (spelt, guesses, mode) => `${spelt}. ${guessesLeft(guesses)}. Mode ${modes[mode]}.`,

  keyboard: "Clavier",
  tags: { free: "sûr", costs: "−1" },
  key: (letter, inWord, usedIn, isFree) =>
    `${letter}, ${inWord ? "" : "pas "}dans le mot, ${usedIn ? `déjà joué en ${modes[usedIn]}, ` : ""}${isFree ? "sûr" : "coûte un essai"}`,

  said: {
    hit: (letter) => `${letter} est dans le mot.`,
    miss: (letter) => `${letter} n'y est pas. Tu passes en SANS.`,
    clear: (letter) => `Oui, ${letter} n'y est pas. Retour en AVEC.`,
    caught: (letter) => `Aïe ! ${letter} est dans le mot.`,
    repeat: (letter) => `${letter} déjà joué : un essai en moins.`,
  },
  firstTip: "C'est le pendu, mais une erreur inverse le jeu.",
  tips: {
    miss: () => "Tente un pari, ça peut payer.",
    clear: () => "Les touches −1 coûtent un essai.",
    caught: () => "Joue cette lettre en AVEC.",
    repeat: () => "Une lettre sert une fois par mode.",
  },
};

export const choice: Text["choice"] = {
  safeWay: (letter) => (
    <>
      <b>
        Sûr : joue <span translate={false}>{letter}</span>
      </b>{" "}
      Retour en AVEC, sans rien apprendre
    </>
  ),
  noSafeWay: () => (
    <>
      <b>Rien de sûr</b> Aucune lettre ratée à rejouer
    </>
  ),
  gamble: () => (
    <>
      <b>Ou parie</b> Une autre lettre, gratuite si absente
    </>
  ),
  gambleWon: "Pari gagné !",
};
