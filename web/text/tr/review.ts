import type { Rating } from "../../../shared/coach/rating.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import type { Verdict } from "../../../shared/coach/verdict.ts";
import type { Why, WhyLetter } from "../../../shared/coach/why.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

const COACH_DID = { won: "buldu", lost: "bulamadı", playing: "arıyor" };

export const review: Text["review"] = {
  notEnded: "Bir oyun ancak bitince incelenebilir.",
  needsNetwork: "İnceleme inmedi. Bir kez indikten sonra çevrimdışı da çalışır.",

  coachNeedsNetwork: "Koç inmedi. Bir kez indikten sonra çevrimdışı da çalışır.",
  coachAtWork: "Koç oyununu inceliyor…",
  results: {
    hit: "isabet",
    miss: "ıska",
    clear: "doğru",
    caught: "yakalandın",
    repeat: "tekrar",
    clue: "İpucu aldın",
    revealed: "Bir harf açtın",
    "gave-up": "Pes ettin",
  },
  letterWhile: (letter, mode, result) => `${mode} modunda ${letter}: ${result}`,
  step: (move, what, isTurningPoint) => `${move}. hamle · ${what}${isTurningPoint ? " · dönüm noktası" : ""}`,
  toTurningPoint: "Dönüm noktasına git",
  facts: {
    dictionary: "Olası kelime",
    dealt: "Oyundaki olası kelime",
    chance: "Kazanma şansı",
    advice: "Koçun harfi",
  },
  change: (before, after) => `${before} → ${after}`,
  couldHaveBeen: (words, possible, scope) =>
    words.length < possible
      ? `${scope === "dealt" ? "Oyundaki " : ""}${figure(possible)} kelime uyuyordu, örneğin ${list(words)}.`
      : `${scope === "dealt" ? "Oyundaki kelimelerden" : "Kelime"} ${list(words, "disjunction")} olabilirdi.`,
  countsDictionary: (longest) =>
    `İnceleme, bir İngilizce sözlüğün en çok ${longest} harfli kelimelerini sayar. Koç kendi oyununda yalnızca oyunun dağıttığı kelimeleri bilir, bu yüzden önerdiğinden başka harfler oynayabilir.`,
  countsDealt: "İnceleme yalnızca oyunun dağıttığı kelimeleri sayar. Başka kelimeler de uymuş olabilir.",
  chances: (percentages) => `Hamle hamle kazanma şansı: ${percentages.join(", ")}`,
  coachsGame: (status, mistakes) =>
    `Koç bu kelimeyi ${COACH_DID[status]}, ${mistakes > 0 ? `${figure(mistakes)} hata yaptı` : "hiç hata yapmadı"}`,
  coachsKey:
    "Yuvarlak içindeki harfler YOK modunda oynandı, üstü çizili olanlar bir hak götürdü. Kazanma şansı, oyunu o noktada koç devralsaydı onun şansıdır. Çizgideki noktalar boşa giden haklardır.",
};

const MODES = { in: "VAR", out: "YOK" };

const POSSIBLE = { dictionary: "olası", dealt: "oyundaki olası", unknown: "koçun aklındaki" };

function percent(value: number): string {
  return `%${value}`;
}

/** "olası 12 kelimenin 3 tanesinde vardı" */
function among(holding: number, { possible, scope }: Why): string {
  const which = POSSIBLE[scope];
  if (possible === 1) return `${which} tek kelimede ${holding ? "vardı" : "yoktu"}`;
  const words = `${which} ${figure(possible)} kelimenin`;
  if (holding === 0) return `${words} hiçbirinde yoktu`;
  if (holding < possible) return `${words} ${figure(holding)} tanesinde vardı`;
  return `${words} ${possible === 2 ? "ikisinde de" : "hepsinde"} vardı`;
}

/** What the player could know of their letter, as a clause. */
function played(why: WhyLetter): string {
  const { letter, language, mode, fact } = why;
  const name = capitals(letter, language);
  switch (fact.code) {
    case "repeat":
      return `${name} harfi ${MODES[mode]} modunda zaten oynanmıştı`;
    case "known-present":
      return `${mode === "out" ? "YOK modunda oynadığın " : ""}${name} harfinin kelimede olduğu biliniyordu`;
    case "known-absent":
      return `${name} harfi zaten elenmişti`;
    case "safe-way-back":
      return `${name} harfi daha önce ıska çıktığı için güvenli dönüş yoluydu`;
    case "no-word-fits":
      return mode === "out" ? `${name} harfi YOK modunda bir riskti` : `${name} henüz denenmemiş bir harfti`;
    case "among-words":
      return `${mode === "out" ? "YOK modunda oynadığın " : ""}${name} harfi ${among(fact.holding, why)}`;
  }
}

/** The coach's letter with what spoke for it, as the subject of a clause. */
function advised({ advice, language, mode, adviceFact, possible, scope }: Why): string {
  const name = capitals(advice, language);
  if (adviceFact.code === "safe-way-back") return `güvenli dönüş yolu olan ${name}`;
  if (adviceFact.code === "known-present" && mode === "in") return `kesin tutacak olan ${name}`;
  if (adviceFact.code !== "among-words" || scope !== "dictionary") return name;
  const { holding } = adviceFact;
  if (mode === "out") return holding > 0 ? `${name} ile risk almak` : `güvenli bir harf olan ${name}`;
  return holding < possible
    ? `olası ${figure(holding)} kelimede geçen ${name}`
    : `kesin tutacak olan ${name}`;
}

/** The coach's letter is itself a waste when every letter would cost a guess. */
function better(why: WhyLetter): string {
  return why.advice === why.letter ? "hiçbir harf güvenli değildi" : `${advised(why)} daha umut vericiydi`;
}

function sentence(clause: string): string {
  return `${capitals(clause.charAt(0), "tr")}${clause.slice(1)}.`;
}

function compare(why: WhyLetter, rating: Rating | undefined, isCriticised: boolean): string {
  if (isCriticised) return sentence(better(why));
  if (why.advice === why.letter) return "Koç da bunu oynardı.";
  return `Koç ${capitals(why.advice, why.language)} oynardı${rating ? ", ama seninki de iyiydi" : ""}.`;
}

/** Names the safe letter that the player passed over, unless it has just been named as the coach's. */
function safeWayBack({ wayBack, advice, language }: WhyLetter, isAdviceGiven: boolean): string {
  return wayBack && !(isAdviceGiven && wayBack === advice)
    ? `Güvenli dönüş yolu ${capitals(wayBack, language)} harfiydi.`
    : "";
}

function step({ why, rating, isCriticised, fellBy, percents }: ReviewStep): string {
  const advice = capitals(why.advice, why.language);
  switch (why.code) {
    case "letter":
      return [
        sentence(played(why)),
        why.isWonGamble && "Risk tuttu: harfi hak harcamadan eledin.",
        why.leftPack
          ? "Buradan sonra koçun bildiği hiçbir kelime uymuyor."
          : compare(why, rating, isCriticised),
        fellBy.includes("choice") && "Yine de koçun harfi daha avantajlıydı, bu yüzden şans düştü.",
        fellBy.includes("luck") &&
          `Sonuç şanssızdı: senin harfinden sonra kazanma şansı ortalama ${percent(percents.expected)} olur.`,
        safeWayBack(why, isCriticised && !why.leftPack),
      ]
        .filter(Boolean)
        .join(" ");
    case "gave-up":
      return `Koç ${advice} ile devam ederdi.`;
    case "clue":
      return `Koç ipucu okuyamaz. O olsa ${advice} oynardı.`;
    case "reveal":
      return why.scope !== "unknown" && why.possibleAfter < why.possible
        ? `Böylece ${POSSIBLE[why.scope]} ${figure(why.possible)} kelimeden ${figure(why.possibleAfter)} tanesi kaldı.`
        : `Koç ${advice} oynardı.`;
  }
}

/** The move that mattered, and what had better odds. */
function turningPoint({ turn, won }: Verdict): string {
  if (!turn)
    return won
      ? "Kazandın ve koç hiçbir hamlende kusur bulmadı."
      : "Koç yenilgiyi tek bir hamleye bağlamıyor.";
  const { kind, why } = turn;
  const move = `${figure(turn.index + 1)}. hamle`;
  if (kind === "cracked") {
    const name = why.code === "letter" ? `${capitals(why.letter, why.language)} harfi` : "açtığın harf";
    return `Düğümü ${move} çözdü: ${name} ${POSSIBLE[why.scope]} ${figure(why.possible)} kelimeden yalnız birini bıraktı ve hiçbir hakkını boşa harcamadın.`;
  }
  if (why.code !== "letter") return `${move}de pes ettin, oysa ${advised(why)} denemeye değerdi.`;
  if (kind === "gambled") return `${move} tutmayan bir riskti: ${played(why)}. ${safeWayBack(why, false)}`;
  if (kind === "unlucky") {
    const other = why.advice === why.letter ? "koç da bunu oynardı" : "denemeye değerdi";
    return `${move} şanssızlıktı: ${played(why)}; ${other}.`;
  }
  const openings = {
    fatal: `Oyunu ${move} kaybettirdi`,
    costly: `Asıl hata ${move}ydi`,
    survived: `Kazandın, ama ${move} işini zorlaştırdı`,
  };
  return `${openings[kind]}: ${played(why)}; ${better(why)}. ${safeWayBack(why, true)}`.trim();
}

/** What else is worth saying, if anything. */
function remarks({ language, scope, wasted, wonGambles }: Verdict): string {
  const names = (letters: string[]): string => list(letters.map((letter) => capitals(letter, language)));
  return [
    wasted.length > 0 && `${names(wasted)} ile ${figure(wasted.length)} hakkını boşa harcadın.`,
    wonGambles.length > 0 &&
      `${names(wonGambles)} ile aldığın ${wonGambles.length > 1 ? "riskler" : "risk"} tuttu.`,
    scope === "unknown" && "Koç bu kelimeyi bilmiyor, bu yüzden verdiği sayılar yaklaşıktır.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const coach: Text["coach"] = {
  step,
  turningPoint,
  remarks,
  ratings: {
    best: "Çok iyi hamle.",
    good: "İyi hamle.",
    cautious: "Güvenli hamle.",
    weak: "Zayıf hamle.",
    wasted: "Boşa giden hak.",
  },
  percent,
};
