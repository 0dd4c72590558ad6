import { count } from "../format.ts";
import type { Text } from "../translation.ts";

const modes = { in: "SÍ", out: "NO" };

const guessesLeft = (guesses: number) =>
  `${guesses === 1 ? "Queda" : "Quedan"} ${count(guesses, "intento", "intentos")}`;

export const inAndOut: Text["inAndOut"] = {
  modes,
  youAre: (mode) => `Estás en modo ${modes[mode]}`,
  prompt: (mode) => (
    <>
      Elige una letra que <b>{mode === "in" ? "sí esté" : "no esté"}</b>
    </>
  ),
  ruledOut: (letter) => `No hay ${letter}, y no pierdes nada. Vuelves al SÍ.`,
  word: (spelt) => `La palabra: ${spelt}`,
  guessesLeft,
  summary: (spelt, guesses, mode) => `${spelt}. ${guessesLeft(guesses)}. Modo ${modes[mode]}.`,

  keyboard: "Teclado",
  tags: { free: "libre", costs: "−1" },
  key: (letter, inWord, usedIn, isFree) =>
    `${letter}, ${inWord ? "" : "no "}está en la palabra, ${usedIn ? `usada en modo ${modes[usedIn]}, ` : ""}${isFree ? "libre" : "cuesta un intento"}`,

  said: {
    hit: (letter) => `La ${letter} está en la palabra.`,
    miss: (letter) => `No hay ${letter}. Pasas al NO.`,
    clear: (letter) => `Bien, no hay ${letter}. Vuelves al SÍ.`,
    caught: (letter) => `¡Caíste! La ${letter} sí está.`,
    repeat: (letter) => `Repetir la ${letter} te costó un intento.`,
  },
  firstTip: "Es el ahorcado, hasta que un fallo lo pone al revés.",
  tips: {
    miss: () => "Prueba a apostar: puede salir bien.",
    clear: () => "Las teclas con −1 cuestan un intento.",
    caught: () => "Juégala cuando vuelvas al SÍ.",
    repeat: () => "Cada letra vale una vez por modo.",
  },
};

export const choice: Text["choice"] = {
  safeWay: (letter) => (
    <>
      <b>
        A lo seguro: <span translate={false}>{letter}</span>
      </b>{" "}
      Vuelves al SÍ sin descubrir nada
    </>
  ),
  noSafeWay: () => (
    <>
      <b>Nada es seguro</b> No te queda ninguna letra fallada
    </>
  ),
  gamble: () => (
    <>
      <b>O bien apuesta</b> Una letra nueva es gratis si no está
    </>
  ),
  gambleWon: "¡Ganaste la apuesta!",
};
