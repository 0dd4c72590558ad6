import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const modes = { in: "DRIN", out: "RAUS" };

const guessesLeft = (guesses: number) => `Noch ${count(guesses, "Versuch", "Versuche")}`;

export const inAndOut: Text["inAndOut"] = {
  modes,
  youAre: (mode) => `Du bist ${modes[mode]}`,
  prompt: (mode) => (
    <>
      Welcher Buchstabe ist <b>{mode === "in" ? "im" : "nicht im"}</b> Wort?
    </>
  ),
  ruledOut: (letter) => `Kein ${letter}, das kostet nichts. Du bist wieder DRIN.`,
  word: (spelt) => `Das Wort: ${spelt}`,
  guessesLeft,
  summary: (spelt, guesses, mode) => `${spelt}. ${guessesLeft(guesses)}. Du bist ${modes[mode]}.`,

  keyboard: "Tastatur",
  tags: { free: "±0", costs: "−1" },
  key: (letter, inWord, usedIn, isFree) =>
    `${letter}, ${inWord ? "" : "nicht "}im Wort, ${usedIn ? `bei ${modes[usedIn]} gespielt, ` : ""}${isFree ? "kostet nichts" : "kostet einen Versuch"}`,

  said: {
    hit: (letter) => `${letter} ist im Wort.`,
    miss: (letter) => `Kein ${letter}. Du bist RAUS.`,
    clear: (letter) => `Richtig, kein ${letter}. Du bist wieder DRIN.`,
    caught: (letter) => `Erwischt! ${letter} ist im Wort.`,
    repeat: (letter) => `${letter} hattest du schon. Das kostet einen Versuch.`,
  },
  firstTip: "Wie Galgenmännchen, bis ein Fehler alles umdreht.",
  tips: {
    miss: () => "Ein Risiko kann sich lohnen.",
    clear: () => "Tasten mit −1 kosten einen Versuch.",
    caught: () => "Nimm es, wenn du wieder DRIN bist.",
    repeat: () => "Jeder Buchstabe geht einmal pro Modus.",
  },
};

export const choice: Text["choice"] = {
  safeWay: (letter) => (
    <>
      <b>
        Sicher: Nimm <span translate={false}>{letter}</span>
      </b>{" "}
      Wieder DRIN, aber nicht schlauer
    </>
  ),
  noSafeWay: () => (
    <>
      <b>Nichts ist sicher</b> Es ist keine bekannte Niete übrig
    </>
  ),
  gamble: () => (
    <>
      <b>Oder Risiko</b> Neuer Buchstabe: gratis, wenn er fehlt
    </>
  ),
  gambleWon: "Das Risiko hat sich gelohnt!",
};
