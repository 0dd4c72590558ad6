import type { Rating } from "../../../shared/coach/rating.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Verdict } from "../../../shared/coach/verdict.ts";
import type { Why, WhyLetter } from "../../../shared/coach/why.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const review: Text["review"] = {
  notEnded: "Podrás repasar la partida cuando termine.",
  needsNetwork: "El repaso no se descargó. Una vez descargado, funciona sin conexión.",

  coachNeedsNetwork: "El entrenador no se descargó. Una vez descargado, funciona sin conexión.",
  coachAtWork: "El entrenador está repasando tu partida…",
  results: {
    hit: "acierto",
    miss: "fallo",
    clear: "descartada",
    caught: "sí estaba",
    repeat: "repetida",
    clue: "Pediste la pista",
    revealed: "Revelaste una letra",
    "gave-up": "Te rendiste",
  },
  letterWhile: (letter, mode, result) => `${letter} en modo ${mode}: ${result}`,
  step: (move, what, isTurningPoint) => `${move}. ${what}${isTurningPoint ? " · la jugada clave" : ""}`,
  toTurningPoint: "Ir a la jugada clave",
  facts: {
    dictionary: "Palabras posibles",
    dealt: "Palabras del juego",
    chance: "Probabilidad de ganar",
    advice: "Letra sugerida",
  },
  change: (before, after) => `${before} → ${after}`,
  couldHaveBeen: (words, possible, scope) =>
    words.length < possible
      ? `Encajaban ${figure(possible)} palabras${scope === "dealt" ? " del juego" : ""}, como ${list(words)}.`
      : `${scope === "dealt" ? "Entre las palabras del juego, podía" : "Podía"} ser ${list(words, "disjunction")}.`,
  countsDictionary: (longest) =>
    `El repaso cuenta las palabras de un diccionario inglés, de hasta ${longest} letras. En su propia partida, el entrenador solo conoce las que reparte el juego, así que puede jugar letras distintas de las que aconseja.`,
  countsDealt: "El repaso solo cuenta las palabras que reparte el juego. Puede que encajaran otras.",
  chances: (percentages) => `Probabilidad de ganar, jugada a jugada: ${percentages.join(", ")}`,
  coachsGame: (status, mistakes) =>
    `El entrenador ${status === "won" ? "resolvió" : "no resolvió"} esta palabra, con ${count(mistakes, "error", "errores")}`,
  coachsKey:
    "Las letras redondas se jugaron en modo NO, y las tachadas costaron un intento. La probabilidad de ganar es la que tendría el entrenador si siguiera desde ahí. Los puntos de la línea son intentos malgastados.",
};

function percent(value: number): string {
  return `${value}\u00a0%`;
}

/** "estaba en 3 de las 12 palabras que encajaban" */
function among(holding: number, { possible, scope }: Why): string {
  const which =
    scope !== "unknown"
      ? `${scope === "dealt" ? "del juego " : ""}que ${possible === 1 ? "encajaba" : "encajaban"}`
      : "que el entrenador tenía en mente";
  if (possible === 1) return `${holding ? "" : "no "}estaba en la única palabra ${which}`;
  const words = `las ${figure(possible)} palabras ${which}`;
  if (holding === 0) return `no estaba en ninguna de ${words}`;
  return holding === possible ? `estaba en ${words}` : `estaba en ${figure(holding)} de ${words}`;
}

/** What the player could know of their letter, as a clause. */
function played(why: WhyLetter): string {
  const { letter, language, mode, fact } = why;
  const name = `la ${capitals(letter, language)}`;
  switch (fact.code) {
    case "repeat":
      return `${name} ya se había jugado en modo ${mode === "in" ? "SÍ" : "NO"}`;
    case "known-present":
      return `ya se sabía que ${name} estaba en la palabra${mode === "out" ? " cuando la jugaste en modo NO" : ""}`;
    case "known-absent":
      return `${name} ya estaba descartada`;
    case "safe-way-back":
      return `${name} ya había fallado, así que era la salida segura`;
    case "no-word-fits":
      return mode === "out" ? `${name} era una apuesta en modo NO` : `${name} era una letra sin probar`;
    case "among-words":
      return `${name}${mode === "out" ? ", jugada en modo NO," : ""} ${among(fact.holding, why)}`;
  }
}

/** The coach's letter with what spoke for it, to end a clause. */
function advised({ advice, language, mode, adviceFact, possible, scope }: Why): string {
  const name = `la ${capitals(advice, language)}`;
  if (adviceFact.code === "safe-way-back") return `${name}, la salida segura`;
  if (adviceFact.code === "known-present" && mode === "in") return `${name}, un acierto seguro`;
  if (adviceFact.code !== "among-words" || scope !== "dictionary") return name;
  const { holding } = adviceFact;
  if (mode === "out") return holding > 0 ? `apostar por ${name}` : `${name}, una letra segura`;
  return holding < possible
    ? `${name}, que estaba en ${count(holding, "palabra posible", "palabras posibles")}`
    : `${name}, un acierto seguro`;
}

/** The coach's letter is itself a waste when every letter would cost a guess. */
function better(why: WhyLetter): string {
  return why.advice === why.letter ? "ninguna letra era segura" : `prometía más ${advised(why)}`;
}

function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function compare(why: WhyLetter, rating: Rating | undefined, isCriticised: boolean): string {
  const advice = capitals(why.advice, why.language);
  if (isCriticised) return sentence(better(why));
  if (why.advice === why.letter) return "El entrenador también la habría jugado.";
  return `El entrenador habría jugado la ${advice}${rating ? ", pero la tuya estuvo bien" : ""}.`;
}

/** Names the safe letter that the player passed over, unless it has just been named as the coach's. */
function safeWayBack({ wayBack, advice, language }: WhyLetter, isAdviceGiven: boolean): string {
  return wayBack && !(isAdviceGiven && wayBack === advice)
    ? `La ${capitals(wayBack, language)} era la salida segura.`
    : "";
}

function wordsIn({ scope }: Why): string {
  return scope === "dealt" ? "palabras del juego" : "palabras";
}

function step({ why, rating, isCriticised, fellBy, percents }: ReviewStep): string {
  const advice = capitals(why.advice, why.language);
  switch (why.code) {
    case "letter":
      return [
        sentence(played(why)),
        why.isWonGamble && "La apuesta salió bien: la descartaste gratis.",
        why.leftPack
          ? "Desde aquí no encaja ninguna palabra que el entrenador conozca."
          : compare(why, rating, isCriticised),
        fellBy.includes("choice") &&
          "Aun así, la del entrenador tenía más opciones, y por eso bajó la probabilidad.",
        fellBy.includes("luck") &&
          `Hubo mala suerte: de media, tu letra deja una probabilidad del ${percent(percents.expected)}.`,
        safeWayBack(why, isCriticised && !why.leftPack),
      ]
        .filter(Boolean)
        .join(" ");
    case "gave-up":
      return `El entrenador habría seguido con la ${advice}.`;
    case "clue":
      return `El entrenador no sabe leer pistas. Habría jugado la ${advice}.`;
    case "reveal":
      return why.scope !== "unknown" && why.possibleAfter < why.possible
        ? `Eso dejó ${figure(why.possibleAfter)} de las ${figure(why.possible)} ${wordsIn(why)} que encajaban.`
        : `El entrenador habría jugado la ${advice}.`;
  }
}

/** The move that mattered, and what had better odds. */
function turningPoint({ turn, won }: Verdict): string {
  if (!turn)
    return won
      ? "Ganaste, y el entrenador no te reprocha ninguna jugada."
      : "El entrenador no culpa a ninguna jugada en concreto.";
  const { kind, why } = turn;
  const move = figure(turn.index + 1);
  if (kind === "cracked") {
    const name = why.code === "letter" ? capitals(why.letter, why.language) : "letra revelada";
    return `La jugada ${move} fue decisiva: la ${name} dejó solo una de las ${figure(why.possible)} ${wordsIn(why)}, y no malgastaste ningún intento.`;
  }
  if (why.code !== "letter")
    return `Te rendiste en la jugada ${move}, cuando aún era buena opción ${advised(why)}.`;
  if (kind === "gambled")
    return `La jugada ${move} fue una apuesta que salió mal: ${played(why)}. ${safeWayBack(why, false)}`;
  if (kind === "unlucky") {
    const other =
      why.advice === why.letter ? "el entrenador también la habría jugado" : "era un intento razonable";
    return `La jugada ${move} fue mala suerte: ${played(why)}, y ${other}.`;
  }
  const openings = {
    fatal: `La jugada ${move} te costó la partida`,
    costly: `La jugada ${move} fue el error principal`,
    survived: `Ganaste, pero la jugada ${move} lo complicó`,
  };
  return `${openings[kind]}: ${played(why)}, y ${better(why)}. ${safeWayBack(why, true)}`.trim();
}

/** What else is worth saying, if anything. */
function remarks({ language, scope, wasted, wonGambles }: Verdict): string {
  const names = (letters: string[]): string =>
    list(letters.map((letter) => `la ${capitals(letter, language)}`));
  return [
    wasted.length > 0 && `Malgastaste ${count(wasted.length, "intento", "intentos")}, con ${names(wasted)}.`,
    wonGambles.length > 0 &&
      `Ganaste ${wonGambles.length > 1 ? "tus apuestas" : "tu apuesta"} por ${names(wonGambles)}.`,
    scope === "unknown" && "El entrenador no conoce esta palabra, así que sus cifras son aproximadas.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const coach: Text["coach"] = {
  step,
  turningPoint,
  remarks,
  ratings: {
    best: "Muy buena jugada.",
    good: "Buena jugada.",
    cautious: "Jugada segura.",
    weak: "Jugada floja.",
    wasted: "Intento malgastado.",
  },
  percent,
};
