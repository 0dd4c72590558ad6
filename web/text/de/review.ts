import type { Rating } from "../../../shared/coach/rating.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Verdict } from "../../../shared/coach/verdict.ts";
import type { Why, WhyLetter } from "../../../shared/coach/why.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { count, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const review: Text["review"] = {
  notEnded: "Die Analyse gibt es, wenn das Spiel zu Ende ist.",
  needsNetwork: "Die Analyse wurde nicht geladen. Einmal geladen, funktioniert sie offline.",

  coachNeedsNetwork: "Der Coach wurde nicht geladen. Einmal geladen, funktioniert er offline.",
  coachAtWork: "Der Coach geht dein Spiel durch …",
  results: {
    hit: "Treffer",
    miss: "Niete",
    clear: "richtig",
    caught: "erwischt",
    repeat: "doppelt",
    clue: "Du hast den Hinweis genommen",
    revealed: "Ein Buchstabe wurde dir gezeigt",
    "gave-up": "Du hast aufgegeben",
  },
  letterWhile: (letter, mode, result) => `${letter} bei ${mode}: ${result}`,
  step: (move, what, isTurningPoint) => `${move}. ${what}${isTurningPoint ? " · der Wendepunkt" : ""}`,
  toTurningPoint: "Zum Wendepunkt",
  facts: {
    dictionary: "Mögliche Wörter",
    dealt: "Wörter des Spiels",
    chance: "Siegchance",
    advice: "Wahl des Coachs",
  },
  change: (before, after) => `${before} → ${after}`,
  couldHaveBeen: (words, possible, scope) =>
    words.length < possible
      ? `${figure(possible)} Wörter${scope === "dealt" ? " des Spiels" : ""} passten, zum Beispiel ${list(words)}.`
      : `${scope === "dealt" ? "Von den Wörtern des Spiels hätte es" : "Es hätte"} ${list(words, "disjunction")} sein können.`,
  countsDictionary: (longest) =>
    `Die Analyse zählt die Wörter eines englischen Wörterbuchs mit bis zu ${longest} Buchstaben. In seinem eigenen Spiel kennt der Coach nur die Wörter des Spiels und spielt daher manchmal anders, als er rät.`,
  countsDealt: "Die Analyse zählt nur die Wörter, die das Spiel austeilt. Auch andere können gepasst haben.",
  chances: (percentages) => `Siegchance, Zug für Zug: ${percentages.join(", ")}`,
  coachsGame: (status, mistakes) =>
    status === "won"
      ? `Der Coach hat dieses Wort ${mistakes > 0 ? `mit ${count(mistakes, "Fehler", "Fehlern")}` : "ohne Fehler"} gelöst`
      : `Der Coach ist nach ${count(mistakes, "Fehler", "Fehlern")} an diesem Wort gescheitert`,
  coachsKey:
    "Runde Buchstaben wurden bei RAUS gespielt, durchgestrichene haben einen Versuch gekostet. Die Siegchance ist die des Coachs, wenn er dort übernähme. Punkte auf der Linie sind verschenkte Versuche.",
};

function percent(value: number): string {
  return `${value}\u00a0%`;
}

/** "in 3 der 12 passenden Wörter" */
function among(holding: number, { possible, scope }: Why): string {
  const which = scope === "unknown" ? "vom Coach erwogenen" : "passenden";
  const source = scope === "dealt" ? " des Spiels" : "";
  if (possible === 1) return `${holding ? "" : "nicht "}im einzigen ${which} Wort${source}`;
  if (holding === possible)
    return `in ${possible === 2 ? "beiden" : `allen ${figure(possible)}`} ${which} Wörtern${source}`;
  return `in ${holding ? figure(holding) : "keinem"} der ${figure(possible)} ${which} Wörter${source}`;
}

/** What the player could know of their letter, as a main clause. */
function played(why: WhyLetter): string {
  const { letter, language, mode, fact } = why;
  const name = capitals(letter, language);
  switch (fact.code) {
    case "repeat":
      return `${name} war bei ${mode === "in" ? "DRIN" : "RAUS"} schon gespielt`;
    case "known-present":
      return `${name} stand schon als Treffer fest${mode === "out" ? ", als du es bei RAUS gespielt hast" : ""}`;
    case "known-absent":
      return `${name} war schon ausgeschlossen`;
    case "safe-way-back":
      return `${name} war eine bekannte Niete und damit der sichere Weg zurück`;
    case "no-word-fits":
      return mode === "out" ? `${name} war ein Risiko bei RAUS` : `${name} war ein neuer Buchstabe`;
    case "among-words":
      return `${name}${mode === "out" ? ", bei RAUS gespielt," : ""} steckte ${among(fact.holding, why)}`;
  }
}

/** The coach's letter with what spoke for it, as the subject of a clause. */
function advised({ advice, language, mode, adviceFact, possible, scope }: Why): string {
  const name = capitals(advice, language);
  if (adviceFact.code === "safe-way-back") return `${name}, der sichere Weg zurück,`;
  if (adviceFact.code === "known-present" && mode === "in") return `${name}, ein sicherer Treffer,`;
  if (adviceFact.code !== "among-words" || scope !== "dictionary") return name;
  const { holding } = adviceFact;
  if (mode === "out") return holding > 0 ? `ein Risiko mit ${name}` : `${name}, ein sicherer Buchstabe,`;
  return holding < possible
    ? `${name}, das in ${count(holding, "möglichen Wort", "möglichen Wörtern")} steckte,`
    : `${name}, ein sicherer Treffer,`;
}

/** The coach's letter is itself a waste when every letter would cost a guess. */
function better(why: WhyLetter): string {
  return why.advice === why.letter
    ? "kein Buchstabe war sicher"
    : `${advised(why)} hatte die besseren Aussichten`;
}

function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`;
}

function compare(why: WhyLetter, rating: Rating | undefined, isCriticised: boolean): string {
  if (isCriticised) return sentence(better(why));
  if (why.advice === why.letter) return "Der Coach hätte es auch gespielt.";
  return `Der Coach hätte ${capitals(why.advice, why.language)} gespielt${rating ? ", aber deine Wahl war auch gut" : ""}.`;
}

/** Names the safe letter that the player passed over, unless it has just been named as the coach's. */
function safeWayBack({ wayBack, advice, language }: WhyLetter, isAdviceGiven: boolean): string {
  return wayBack && !(isAdviceGiven && wayBack === advice)
    ? `${capitals(wayBack, language)} war der sichere Weg zurück.`
    : "";
}

function wordsIn({ scope }: Why): string {
  return scope === "dealt" ? "Wörtern des Spiels" : "Wörtern";
}

function step({ why, rating, isCriticised, fellBy, percents }: ReviewStep): string {
  const advice = capitals(why.advice, why.language);
  switch (why.code) {
    case "letter":
      return [
        sentence(played(why)),
        why.isWonGamble && "Das Risiko hat sich gelohnt: Du hast es gratis ausgeschlossen.",
        why.leftPack
          ? "Ab hier passt kein Wort mehr, das der Coach kennt."
          : compare(why, rating, isCriticised),
        fellBy.includes("choice") &&
          "Die Wahl des Coachs hatte allerdings bessere Aussichten, daher sank die Chance.",
        fellBy.includes("luck") &&
          `Das Ergebnis war Pech: Im Schnitt lässt dein Buchstabe eine Chance von ${percent(percents.expected)}.`,
        safeWayBack(why, isCriticised && !why.leftPack),
      ]
        .filter(Boolean)
        .join(" ");
    case "gave-up":
      return `Der Coach hätte mit ${advice} weitergespielt.`;
    case "clue":
      return `Der Coach kann keine Hinweise lesen. Er hätte ${advice} gespielt.`;
    case "reveal":
      return why.scope !== "unknown" && why.possibleAfter < why.possible
        ? `Von ${figure(why.possible)} ${wordsIn(why)} ${why.possibleAfter === 1 ? "passte" : "passten"} danach noch ${figure(why.possibleAfter)}.`
        : `Der Coach hätte ${advice} gespielt.`;
  }
}

/** The move that mattered, and what had better odds. */
function turningPoint({ turn, won }: Verdict): string {
  if (!turn)
    return won
      ? "Du hast gewonnen, und der Coach hat an keinem Zug etwas auszusetzen."
      : "Der Coach findet keinen einzelnen Zug, an dem es lag.";
  const { kind, why } = turn;
  const move = figure(turn.index + 1);
  if (kind === "cracked") {
    const name = why.code === "letter" ? capitals(why.letter, why.language) : "Der gezeigte Buchstabe";
    return `Zug ${move} war der Durchbruch: ${name} ließ nur eines von ${figure(why.possible)} ${wordsIn(why)} übrig, und du hast keinen Versuch verschenkt.`;
  }
  if (why.code !== "letter")
    return `Du hast bei Zug ${move} aufgegeben. Dabei hätte sich ${advised(why)} noch lohnen können.`;
  if (kind === "gambled")
    return `Zug ${move} war ein Risiko, das schiefging: ${played(why)}. ${safeWayBack(why, false)}`;
  if (kind === "unlucky") {
    const other =
      why.advice === why.letter ? "der Coach hätte es auch gespielt" : "es war einen Versuch wert";
    return `Zug ${move} war Pech: ${played(why)}, und ${other}.`;
  }
  const openings = {
    fatal: `Zug ${move} hat den Sieg gekostet`,
    costly: `Zug ${move} war der größte Fehler`,
    survived: `Du hast gewonnen, aber Zug ${move} hat es dir schwerer gemacht`,
  };
  return `${openings[kind]}: ${played(why)}. ${sentence(better(why))} ${safeWayBack(why, true)}`.trim();
}

function remarks({ language, scope, wasted, wonGambles }: Verdict): string {
  const names = (letters: string[]): string => list(letters.map((letter) => capitals(letter, language)));
  return [
    wasted.length > 0 &&
      `Du hast ${count(wasted.length, "Versuch", "Versuche")} verschenkt, mit ${names(wasted)}.`,
    wonGambles.length > 0 && `Dein Risiko mit ${names(wonGambles)} hat sich gelohnt.`,
    scope === "unknown" && "Der Coach kennt dieses Wort nicht, seine Zahlen sind also nur geschätzt.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const coach: Text["coach"] = {
  step,
  turningPoint,
  remarks,
  ratings: {
    best: "Starker Zug.",
    good: "Guter Zug.",
    cautious: "Sicherer Zug.",
    weak: "Schwacher Zug.",
    wasted: "Verschenkter Versuch.",
  },
  percent,
};
