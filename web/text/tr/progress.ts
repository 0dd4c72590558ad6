import { dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

const marks = { won: "Kazanıldı", late: "Geç kazanıldı", lost: "Kaybedildi", started: "Başlandı" };

export const progress: Text["progress"] = {
  categories: { dailies: "Günlük oyunlar", others: "Diğer oyunlar" },
  category: "Göster",

  lastWeeks: "Son altı hafta",
  week: (monday) => `${dateName(monday)} haftası`,
  thisWeek: "Bu hafta",
  noGames: "yok",
  climbs: "Tırmanışlar",
  highest: (words) => `En yüksek: ${figure(words)} kelime`,
  noClimbs: "Her tırmanış, çıktığın yükseklikte burada görünecek.",
  mistakes: "Oyun başına hata",
  noMistakes: "Görmek için bir oyun bitir. Tırmanışlar sayılmaz.",
  gambles: "Tutan riskler",
  ofAll: (won, all) => `${figure(won)}/${figure(all)}`,
  noGambles: "Risk, YOK modunda yeni bir harf denemektir.",

  byGame: "Oyunlara göre",
  marks,
  day: (date, mark) => `${date}, ${mark ? marks[mark].toLocaleLowerCase("tr") : "oynanmadı"}`,
  previousMonth: "Önceki ay",
  nextMonth: "Sonraki ay",

  figures: { played: "Oynanan", won: "Kazanılan", currentStreak: "Seri", bestStreak: "En iyi seri" },
  chart: "Hata sayısına göre oyunlar",
  games: (games) => `${figure(games)} oyun`,
  orMore: (mistakes) => `${mistakes}+`,
  hints: (hints, winsWithout) =>
    `Alınan yardım: ${figure(hints)}. Yardımsız kazanılan oyun: ${figure(winsWithout)}.`,
  streakRule: "Günün oyununu aynı gün kazanırsan ya da o gün başlayıp ertesi gün kazanırsan serin sürer.",
  climbStreakRule: "Günün tırmanışını en az bir kelime çözerek zamanında bitirirsen serin sürer.",

  latest: "Son oyunlar",
  unfinished: "Yarım kalanlar",
  empty: "Her oyun bitince burada görünür.",
  inProgress: "Sürüyor",
  counts: "Önce bittiği için bu sayılır",
  fork: "İkinci sürüm",
  showMore: "Daha fazla göster",
};

export const practice: Text["practice"] = {
  title: "Çalışılacak kelimeler",
  empty: "Kaybettiğin ya da zorlandığın kelimeler günler sonra burada yine karşına çıkar.",
  due: (words) => `${figure(words)} kelime hazır.`,
  later: (words, date) => `${figure(words)} kelime, ${dateName(date)} tarihinden itibaren yine gelecek.`,
  start: "Çalış",
  left: (words) => `${figure(words)} kaldı`,
  comesBack: (date) => `Bu kelime ${dateName(date)} tarihinde yine gelecek.`,
  learned: "Artık bu kelimeyi biliyorsun.",
  done: "Bitti",
};
