import type { Rating } from "../../../shared/coach/rating.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Verdict } from "../../../shared/coach/verdict.ts";
import type { Why, WhyLetter } from "../../../shared/coach/why.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

const errors = (number: number): string => count(number, "erreur", "erreurs");

export const review: Text["review"] = {
  notEnded: "L'analyse est disponible une fois la partie terminée.",
  needsNetwork: "L'analyse n'a pas été téléchargée. Une fois là, elle marche hors ligne.",

  coachNeedsNetwork: "Le coach n'a pas été téléchargé. Une fois là, il marche hors ligne.",
  coachAtWork: "Le coach étudie ta partie…",
  results: {
    hit: "trouvé",
    miss: "raté",
    clear: "écarté",
    caught: "dans le mot",
    repeat: "déjà joué",
    clue: "Tu as pris l'indice",
    revealed: "Tu as fait révéler une lettre",
    "gave-up": "Tu as abandonné",
  },
  letterWhile: (letter, mode, result) => `${letter} en ${mode} : ${result}`,
  step: (move, what, isTurningPoint) => `${move}. ${what}${isTurningPoint ? " · le tournant" : ""}`,
  toTurningPoint: "Aller au tournant",
  facts: {
    dictionary: "Mots possibles",
    dealt: "Mots du jeu",
    chance: "Chances de gagner",
    advice: "Lettre du coach",
  },
  change: (before, after) => `${before} → ${after}`,
  couldHaveBeen: (words, possible, scope) =>
    words.length < possible
      ? `${figure(possible)} mots${scope === "dealt" ? " du jeu" : ""} convenaient, par exemple ${list(words)}.`
      : `${scope === "dealt" ? "Parmi les mots du jeu, ça" : "Ça"} aurait pu être ${list(words, "disjunction")}.`,
  countsDictionary: (longest) =>
    `L'analyse compte les mots d'un dictionnaire anglais, jusqu'à ${longest} lettres. Dans sa propre partie, le coach ne connaît que ceux que le jeu distribue, et peut donc jouer d'autres lettres que celles qu'il conseille.`,
  countsDealt: "L'analyse ne compte que les mots que le jeu distribue. D'autres pouvaient convenir aussi.",
  chances: (percentages) => `Chances de gagner, coup par coup : ${percentages.join(", ")}`,
  coachsGame: (status, mistakes) =>
    `Le coach ${status === "won" ? "a gagné" : "a perdu"} sur ce mot, avec ${errors(mistakes)}`,
  coachsKey:
    "Les lettres rondes ont été jouées en SANS, et les lettres barrées ont coûté un essai. Les chances de gagner sont celles du coach, s'il reprenait la partie à ce coup. Les points sur la courbe sont les essais gaspillés.",
};

function percent(value: number): string {
  return `${value} %`;
}

/** "était dans 3 des 12 mots possibles". It has the verb, since a negation goes around that. */
function among(holding: number, { possible, scope }: Why): string {
  const which =
    scope !== "unknown"
      ? `${scope === "dealt" ? "du jeu encore " : ""}${possible === 1 ? "possible" : "possibles"}`
      : "que le coach avait en tête";
  if (possible === 1) return `${holding ? "était" : "n'était pas"} dans le seul mot ${which}`;
  const words = `${figure(possible)} mots ${which}`;
  if (holding === 0) return `n'était dans aucun des ${words}`;
  return `était dans ${holding === possible ? "chacun" : figure(holding)} des ${words}`;
}

/** What the player could know of their letter, as a clause. */
function played(why: WhyLetter): string {
  const { letter, language, mode, fact } = why;
  const name = capitals(letter, language);
  switch (fact.code) {
    case "repeat":
      return `${name} avait déjà été joué en ${mode === "in" ? "AVEC" : "SANS"}`;
    case "known-present":
      return `tu savais que le mot contenait ${name}${mode === "out" ? " quand tu l'as joué en SANS" : ""}`;
    case "known-absent":
      return `${name} était déjà écarté`;
    case "safe-way-back":
      return `${name}, déjà raté, permettait un retour sans risque`;
    case "no-word-fits":
      return mode === "out" ? `${name} était un pari en SANS` : `${name} était une nouvelle lettre à tenter`;
    case "among-words":
      return `${name}${mode === "out" ? ", joué en SANS," : ""} ${among(fact.holding, why)}`;
  }
}

/** The coach's letter with what spoke for it, as the subject of a clause. */
function advised({ advice, language, mode, adviceFact, possible, scope }: Why): string {
  const name = capitals(advice, language);
  if (adviceFact.code === "safe-way-back") return `${name}, le retour sans risque,`;
  if (adviceFact.code === "known-present" && mode === "in") return `${name}, présent à coup sûr,`;
  if (adviceFact.code !== "among-words" || scope !== "dictionary") return name;
  const { holding } = adviceFact;
  if (mode === "out") return holding > 0 ? `un pari sur ${name}` : `${name}, une lettre sûre,`;
  return holding < possible
    ? `${name}, présent dans ${count(holding, "mot possible", "mots possibles")},`
    : `${name}, présent à coup sûr,`;
}

/** The coach's letter is itself a waste when every letter would cost a guess. */
function better(why: WhyLetter): string {
  return why.advice === why.letter
    ? "aucune lettre n'était sûre"
    : `${advised(why)} offrait de meilleures chances`;
}

function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function compare(why: WhyLetter, rating: Rating | undefined, isCriticised: boolean): string {
  if (isCriticised) return sentence(better(why));
  if (why.advice === why.letter) return "Le coach aurait fait pareil.";
  return `Le coach aurait joué ${capitals(why.advice, why.language)}${rating ? ", mais ton choix était bon" : ""}.`;
}

/** Names the safe letter that the player passed over, unless it has just been named as the coach's. */
function safeWayBack({ wayBack, advice, language }: WhyLetter, isAdviceGiven: boolean): string {
  return wayBack && !(isAdviceGiven && wayBack === advice)
    ? `${capitals(wayBack, language)} permettait un retour sans risque.`
    : "";
}

function wordsIn({ scope }: Why): string {
  return scope === "dealt" ? "mots du jeu" : "mots possibles";
}

function step({ why, rating, isCriticised, fellBy, percents }: ReviewStep): string {
  const advice = capitals(why.advice, why.language);
  switch (why.code) {
    case "letter":
      return [
        sentence(played(why)),
        why.isWonGamble && "Pari gagné : tu as écarté cette lettre gratuitement.",
        why.leftPack
          ? "À partir d'ici, aucun mot connu du coach ne convient."
          : compare(why, rating, isCriticised),
        fellBy.includes("choice") &&
          "La lettre du coach promettait toutefois davantage, d'où la baisse des chances.",
        fellBy.includes("luck") &&
          `Pas de chance : en moyenne, ta lettre laisse ${percent(percents.expected)} de chances de gagner.`,
        safeWayBack(why, isCriticised && !why.leftPack),
      ]
        .filter(Boolean)
        .join(" ");
    case "gave-up":
      return `Le coach aurait continué avec ${advice}.`;
    case "clue":
      return `Le coach ne sait pas lire les indices. Il aurait joué ${advice}.`;
    case "reveal":
      return why.scope !== "unknown" && why.possibleAfter < why.possible
        ? `Il restait alors ${figure(why.possibleAfter)} des ${figure(why.possible)} ${wordsIn(why)}.`
        : `Le coach aurait joué ${advice}.`;
  }
}

/** The move that mattered, and what had better odds. */
function turningPoint({ turn, won }: Verdict): string {
  if (!turn)
    return won
      ? "Tu as gagné, et le coach ne te reproche aucun coup."
      : "Le coach ne met en cause aucun coup en particulier.";
  const { kind, why } = turn;
  const move = figure(turn.index + 1);
  if (kind === "cracked") {
    const name = why.code === "letter" ? capitals(why.letter, why.language) : "la lettre révélée";
    return `Le coup ${move} a tout débloqué : ${name} n'a laissé qu'un seul des ${figure(why.possible)} ${wordsIn(why)}, et tu n'as gaspillé aucun essai.`;
  }
  if (why.code !== "letter")
    return `Tu as abandonné au coup ${move}. ${sentence(`${advised(why)} valait la peine d'être tenté`)}`;
  if (kind === "gambled")
    return `Le coup ${move} était un pari perdu : ${played(why)}. ${safeWayBack(why, false)}`;
  if (kind === "unlucky") {
    const other = why.advice === why.letter ? "le coach aurait fait pareil" : "ça se tentait";
    return `Pas de chance au coup ${move} : ${played(why)}, et ${other}.`;
  }
  const openings = {
    fatal: `Le coup ${move} t'a fait perdre`,
    costly: `Le coup ${move} a été la principale erreur`,
    survived: `Tu as gagné, mais le coup ${move} t'a compliqué la tâche`,
  };
  return `${openings[kind]} : ${played(why)}, et ${better(why)}. ${safeWayBack(why, true)}`.trim();
}

/** What else is worth saying, if anything. */
function remarks({ language, scope, wasted, wonGambles }: Verdict): string {
  const names = (letters: string[]): string => list(letters.map((letter) => capitals(letter, language)));
  return [
    wasted.length > 0 &&
      `Tu as gaspillé ${count(wasted.length, "essai", "essais")} en jouant ${names(wasted)}.`,
    wonGambles.length > 0 &&
      `Tu as gagné ${wonGambles.length > 1 ? "tes paris" : "ton pari"} sur ${names(wonGambles)}.`,
    scope === "unknown" && "Le coach ne connaît pas ce mot : ses chiffres sont approximatifs.",
  ]
    .filter(Boolean)
    .join(" ");
}

const ratings: Record<Rating, string> = {
  best: "Très bon coup.",
  good: "Bon coup.",
  cautious: "Coup prudent.",
  weak: "Coup faible.",
  wasted: "Essai gaspillé.",
};

export const coach: Text["coach"] = { step, turningPoint, remarks, ratings, percent };
