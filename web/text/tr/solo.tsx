import { dateName, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const solo: Text["solo"] = {
  start: (game) => `${game} oyna`,
  mayRepeat: "Oyunların okunamadığı için aynı kelime yine gelebilir.",
  wordsMissing: "Kelimeler inmedi. Sayfayı yenileyip yeniden dene.",

  countsAsLost: "Oyun biter ve kaybetmiş sayılırsın.",
  climbEnds: "Tırmanış burada biter. Çözdüğün kelimeler yine de sayılır.",
  keepPlaying: "Devam et",

  noStreak: { unreadable: "Günlük serin okunamadı", uncounted: "Serine sayılmaz" },
  nextDailiesIn: (time) => <>Yeni oyunlara {time} kaldı</>,
  dailyReady: "Günün oyunu hazır",
  nextDailyIn: (time) => <>Yeni oyuna {time} kaldı</>,
  todaysDaily: "Günün oyunu",
  playAnother: "Bir oyun daha",
  chooseLevel: "Seviye seç",
  wordLists: "Kelime listeleri",
  review: "İnceleme",
};

export const day: Text["day"] = {
  streak: (days) => `${figure(days)} günlük seri`,
  onTab: { won: "(günün oyunu kazanıldı)", lost: "(günün oyunu bitti)" },
  onward: "Sıradaki",
  next: (game) => `Sıradaki: ${game}`,
  seeYourDay: "Günün özeti",
  date: (date) => dateName(date, { weekday: "long", month: "long", day: "numeric" }),
  progress: (done, all) => (done > 0 ? `${figure(done)}/${figure(all)} tamam` : "Yepyeni bir gün"),
  verdicts: {
    perfect: "Kusursuz bir gün",
    won: "Harika bir gün",
    mixed: "Hepsini oynadın",
    lost: "Zorlu bir gün",
  },
  begun: "Sürüyor",
  unplayed: "Henüz oynanmadı",
  shareAll: "Tümünü paylaş",

  newDailies: "Yeni gün başladı.",
  resume: "Devam et",
  resumeGame: (caption) => `Devam et: ${caption}`,
  since: (date) => `Başlangıç: ${dateName(date)}`,
  finishYesterdays: "Dünkünü bitir",
  yesterdays: "Dünkü",
};

export const results: Text["results"] = {
  mistakes: (mistakes) => (mistakes > 0 ? `${figure(mistakes)} hata` : "Hata yok"),
  hints: (hints) => `${figure(hints)} yardım`,
  gambles: (gambles) => `${figure(gambles)} risk tuttu`,
  early: (letters) => `${figure(letters)} harf kala çözüldü`,
  headings: { won: "Kazandın", lost: "Kaybettin", gaveUp: "Pes ettin" },
  outcomes: { won: "Kazanıldı", lost: "Kaybedildi", gaveUp: "Pes edildi" },
  praise: { good: "İyi oynadın", perfect: "Kusursuz" },
};

export const sealed: Text["sealed"] = {
  sealedGame: "Mühürlü oyun",
  states: { paused: "Durakladı", waiting: "Bekliyor", sending: "İletiliyor", synced: "Eşitlendi" },
  away: "Bu mühürlü oyun durakladı.",
  withWaitingMove: (line) => `${line} Hamlen gönderilecek.`,
  locked: "Sunucu bekleniyor",
  willBePlayed: "Bunlar saklanıyor ve sırayla oynanacak.",
  notTaken: "Tahta kilitli olduğu için son hamlen alınmadı.",
  more: (inputs) => `${inputs} tane daha`,
  aMove: "bir hamle",
  actions: { clue: "ipucu", reveal: "harf açma", "give-up": "pes etme" },
  endedBefore: (names) => `Oyun bittiği için ${list(names)} oynanamadı.`,
  roundEndedBefore: (round, names) => `${round}. tur bittiği için ${list(names)} oynanamadı.`,
  movedOnBefore: (names) => `Bu oyun başka bir yerde ilerlediği için ${list(names)} oynanamadı.`,
  unreadable: "Oyunun bu cihazdaki kopyası okunamadı. Bekleyen bir hamle eksik olabilir.",
  expired: "Bu oyunun süresi doldu",
  expiredWithWord: "Oyun artık sunucuda yok. Kelimeyi de yalnız sunucu biliyordu.",
};

export const sharing: Text["sharing"] = {
  share: "Paylaş",
  heading: (game, date) =>
    `Pocketword · ${game}${date ? ` · ${dateName(date, { dateStyle: "medium" })}` : ""}`,
  dayHeading: (date) => `Pocketword · ${dateName(date, { dateStyle: "medium" })}`,

  shareLink: "Bağlantıyı paylaş",

  opening: "Oyun açılıyor",
  away: "Oyuna ulaşılamıyor",
  opensByItself: "Bu oyun bu cihazda yok. Sunucu yanıt verince kendiliğinden açılacak.",
  damaged: "Bu bağlantı bozuk",
};

export const controls: Text["controls"] = {
  game: "Oyun",
  level: "Seviye",
  vowel: "sesli harf",
  copied: "Kopyalandı",
  copyByHand: "Bu tarayıcı paylaşamıyor ve kopyalayamıyor. Elle kopyala",
  reading: "Oyunların okunuyor…",
  unreadable: "Oyunların okunamadı. Hiçbir şey değişmedi.",
  wipe: "7 gün uğramazsan Safari, oyunlarını ve serini siler. Başka bir cihazla ya da yüklü uygulamayla eşleştirirsen orada güvende olurlar.",
  wipeWhenLinked:
    "7 gün uğramazsan Safari, oyunlarının buradaki kopyasını siler. Geri almak için başka bir cihazdan yeniden eşleştir.",
  language: "Dil",
  move: "Hamle",
  previousMove: "Önceki hamle",
  nextMove: "Sonraki hamle",
};
