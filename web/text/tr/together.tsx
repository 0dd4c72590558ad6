import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { dateName, duration, figure, LOCALE, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

const points = (number: number): string => `${figure(number)} puan`;

const outOf = (part: number, whole: number): string => `${figure(part)}/${figure(whole)}`;

export const together: Text["together"] = {
  yourName: "Adın",
  nameMissing: "Önce adını yaz.",
  cannotStore:
    "Bu cihaz şu an hiçbir şey kaydedemiyor, bu yüzden işlem yapılmadı. Yer aç ya da bu sitenin veri saklamasına izin ver.",
  outages: {
    offline: "Çevrimdışısın.",
    unreached: "Sunucu yanıt vermedi.",
    failing: "Sunucuda bir arıza var.",
    quota: "Sunucunun günlük kotası doldu; kota UTC ile gece yarısı yenilenir.",
    limited: "Bu ağdan çok fazla deneme geldi.",
  },
  tryAgain: {
    offline: "İnternete bağlanınca yeniden dene.",
    unreached: "Birazdan yeniden dene.",
    failing: "Daha sonra yeniden dene.",
    quota: "O saatten sonra yeniden dene.",
    limited: "Bir dakika bekleyip yeniden dene.",
  },
  qrCode: "Bağlantının QR kodu",
  shareLink: "Paylaş",
  cancel: "Vazgeç",
  oneMoment: "Bir saniye.",
  enterCode: "Kod gir",
};

export const devices: Text["devices"] = {
  title: "Cihazların",
  about:
    "Telefonunu, tabletini ve bilgisayarını bir kez eşleştir; serilerin, geçmişin, süren oyunların, grupların ve listelerin her cihazda aynı olsun. Hesap gerekmez.",
  linkedWith: (others) => `Bu cihaz ${figure(others)} cihazla eşleşmiş durumda.`,

  states: {
    reached: "Serilerin, geçmişin, oyunların, grupların ve listelerin bütün cihazlarında aynı.",
    away: "Sen oynamaya devam et: oyunların sonra eşitlenir.",
    full: "Geçmişin sunucuya sığmadığı için yeni oyunlar bu cihazda kalıyor. Onları dışa aktararak taşıyabilirsin.",
    asking: "Eşitleniyor…",
  },
  progress: (done, total) => `${outOf(done, total)} oyun eşitleniyor…`,
  indicator: {
    reached: "Eşleşti",
    away: "Eşitlenmedi",
    full: "Eşitlenmedi",
    asking: "Eşitleniyor",
    progress: (share) => `Eşitleme ${share.toLocaleString(LOCALE, { style: "percent" })}`,
    notSaved: "Kaydedilmedi",
  },
  unlinked: "Bu cihaz artık eşleşmiş değil. Buradaki oyunların duruyor.",

  unlink: "Bu cihazı ayır",
  unlinkQuestion:
    "Bu cihazın oyunları ve listeleri kalır. Grupların ve sınıfların, burada başlayanlar bile, diğer cihazlarında kalır; bu cihaz artık onlarda işlem yapamaz.",
  unlinkOthers: "Diğer bütün cihazları ayır",
  unlinkOthersQuestion:
    "Telefonun kaybolduysa işe yarar. Diğer cihazlarda şimdiye kadarki oyunlarının bir kopyası kalır, ama gruplarına, sınıflarına ve süren oyunlarına erişemezler. Elindeki cihazları yeniden eşleştirebilirsin.",
  unlinkPending: "Ayırma henüz bitmedi. Bu cihaz sunucuya ulaşınca kendiliğinden tamamlanır.",
  cannotUnlink: "Depolama dolu ya da engellenmiş olduğu için hiçbir cihaz ayrılmadı.",
  confirmUnlink: "Ayır",

  offer: "Cihaz eşleştir",
  scanOrType: "Bunu diğer cihazınla tara ya da kodu orada yaz.",
  whereToType: () => (
    <>
      Yazmak için orada Pocketword’ü aç ve <b>Menü › Kod gir</b> yolunu izle.
    </>
  ),
  offerTerms: (minutes) =>
    `Kod tek kullanımlıktır ve ${figure(minutes)} dakika geçerlidir. Kodu kullanan, şimdiki ve sonraki bütün oyunlarını ve listelerini görür; gruplarında ve sınıflarında senin adına işlem yapabilir. Bu yüzden kodu yalnız kendi cihazında kullan.`,
  keepOpen: "İşlem bitene kadar bunu açık tut.",
  makingCode: "Kod oluşturuluyor…",
  expired: "Bu kodun süresi doldu.",
  newCode: "Yeni kod göster",
  linkAnother: "Başka cihaz eşleştir",
  linked: "Eşleşti",
  play: "Oyna",

  question: "Bu cihaz eşleştirilsin mi?",
  withCode: (code) => <>{code} kodunu gösteren cihaz ve onunla eşleşmiş her cihaz:</>,
  consequences: [
    "bu cihazdaki eski ve yeni bütün oyunları, yazdığın kelimeler ve ipuçlarıyla birlikte görür",
    "listelerini alır, gruplarında ve sınıflarında senin adına işlem yapabilir",
    "kendi oyunlarını, gruplarını ve listelerini buradakilere ekler",
  ],
  nothingLost: "Hiçbir oyun kaybolmaz. Yalnız kendi cihazınla eşleştir.",
  othersComeAlong: "Bu cihazla daha önce eşleşmiş cihazlar da katılır.",
  inTheApp: "Bunun yerine yüklü uygulamayı eşleştirmek için bu kodu orada yaz.",
  link: "Eşleştir",
  badCode: "Bu bağlantı bozuk",
  badCodeLine: "İçindeki kod eksik. Diğer cihazında yeni bir kod göster.",
  ownCode: "Kod bu cihaza ait ya da cihazlar zaten eşleşmiş.",
  codeGone: "Bu kod kullanılmış, iptal edilmiş ya da süresi dolmuş. Diğer cihazında yeni bir kod göster.",
  cannotStore: "Depolama dolu ya da engellenmiş olduğu için bu cihaz eşleşmiş kalamıyor.",

  join: "Kod gir",
  joinAbout:
    "Bir yarışın, sınıfın, grubun ya da diğer cihazının kodunu yaz veya bir Pocketword bağlantısı yapıştır.",
  joinField: "Kod ya da bağlantı",
  go: "Git",
  whereToFind: () => (
    <>
      Oyunlarını Safari’den ya da başka bir cihazdan getirmek için orada Pocketword’ü aç ve{" "}
      <b>Menü › Cihazlar ve veriler › Cihaz eşleştir</b> yolunu izle.
    </>
  ),
  unread: {
    empty: "Bir kod yaz ya da bağlantı yapıştır.",
    "too-long": "Bu, kod ya da bağlantı olamayacak kadar uzun.",
    "other-site": "Bu bağlantı başka bir siteye ait.",
    "code-length":
      "Kod, ABCD-EFGH gibi 8 harf ve rakamdır. Öğrenci kartındaki 12, öğretmen anahtarı 20 karakterdir.",
    "code-character": "Kodu kontrol et: kodlarda I, L, O, V, 0, 1, 2, 5, 6 ve 8 bulunmaz.",
  },
};

export const groups: Text["groups"] = {
  start: "Grup kur",
  startDetail: "Arkadaşlarla günlük tablo",
  about:
    "Herkes günün oyunlarını dilediği saatte oynar, sonuçlar tek bir tabloda görünür. Tablo kelimeleri asla göstermez.",
  title: "Grubun adı",
  titleExample: "Bizim aile",
  titleMissing: "Gruba bir ad ver.",
  create: "Grubu kur",
  tooMany: (max) => `En fazla ${figure(max)} grupta olabilirsin. Önce birinden ayrıl.`,
  aGroup: "Bir grup",
  standing: (rank, isTied, members, week) =>
    `Bu hafta ${figure(members)} kişi içinde ${figure(rank)}. sıra${isTied ? " (berabere)" : ""} · ${points(week)}`,
  noPointsYet: "Bu hafta henüz puan yok",
  yourGroups: "Grupların",

  opening: "Grup açılıyor",
  unreached: "Gruba ulaşılamıyor",
  opensByItself: "Bu cihaz grubu daha önce görmedi. Sunucu yanıt verince kendiliğinden açılacak.",
  unknown: "Böyle bir grup yok",
  unknownLine: "Grup silinmiş ya da bağlantının bir kısmı kesilmiş.",
  deleted: "Bu grup silindi",
  deletedLine: "Tablosu artık yok. Kendi oyunların ve serilerin duruyor.",
  stale: "Bu, tablonun son gördüğün durumu.",

  invited: "Katılırsan günlük oyunların, bugünkülerden başlayarak burada kendiliğinden görünür.",
  noLongerIn: "Artık bu grupta değilsin.",
  join: "Gruba katıl",
  full: (max) => `Bu grup dolu: ${figure(max)} üyesi var.`,

  day: (date, isToday) =>
    isToday ? "Bugün" : dateName(date, { weekday: "long", month: "short", day: "numeric" }),
  previousDay: "Önceki gün",
  nextDay: "Sonraki gün",
  member: "Üye",
  // Side by side, "Var Yok" and "Harf Diz" read as one run of words.
  games: { "in-and-out": "Var/Yok", jumble: "H. Diz", riddle: "Bilmece", climb: "Tırmanış", spell: "Dikte" },
  week: "Hafta",
  nobody: "Henüz kimse katılmadı.",
  roles: (isYou, isOwner) => [isYou && "sen", isOwner && "yönetici"].filter(Boolean).join(", "),
  twin: (seat) => `#${figure(seat + 1)}`,
  points,
  unplayed: "Oynanmadı",
  playNext: (game) => `Günün ${game} oyununu oyna`,
  scoring: (top) =>
    `Kazanmak ${points(top)} getirir; her hata ve yardım bir puan düşürür, ama en az 1 puan kalır. Tırmanış çözülen kelime sayısını gösterir, puan getirmez. Hafta pazartesi başlar, eşitlikte hızlı olan kazanır. Sonuçlarda herkesin dürüstlüğüne güvenilir.`,

  otherLanguage: (language) =>
    `Bu grup günün oyunlarını ${languageName(language)} oynuyor. Başka dillerdeki oyunlar burada puan getirmez.`,
  formerMember: "Eski bir üye",
  pastWeeks: "Önceki birinciler",
  weekOf: (monday) => `${dateName(monday)} haftası`,

  invite: "Davet et",
  scanOrType: "Bunu tarasınlar, bağlantıyı açsınlar ya da kodu yazsınlar.",

  closed: "Bu sınıf ya da grup kapalı",
  closedLine:
    "Öğrenciysen kartını kullan ya da öğretmenine sor. Öğretmensen anahtarın sınıfı geri getirir. Grup için sahibinden davet iste.",
  closedToOwner:
    "Grup kapalı: kimse katılamaz ya da bakamaz. Açarsan bağlantısı ve kodu, çıkardıkların dahil, elinde olan herkes için yeniden çalışır.",
  closedToMember: "Grup kapalı. Yalnız sahibi davet edebilir.",
  reopen: "Aç ve davet et",
  lost: "Sunucu bu grubu kaybetti",
  lostLine:
    "Sunucu eski bir kopyadan geri yüklendi. Sahibi uygulamayı açınca ve grup açık olunca yerin kendiliğinden geri gelir.",
  rename: "Grubun adını değiştir",
  confirmRename: "Kaydet",

  news: {
    removed: (title) => `“${title}” grubundan çıkarıldın.`,
    inherited: (title) => `Artık “${title}” grubunun sahibisin.`,
    deleted: (title) => `“${title}” silindi.`,
    expired: (title) => `Kimse kullanmadığı için “${title}” sona erdi.`,
    replaced: (title) => `Bu cihazın eşleşmesi kaldırıldı, artık “${title}” içinde değil.`,
  },
  pupilRemoved: (title, pupil) =>
    `${pupil}, “${title}” sınıfından çıkarıldı. Bağlantı ya da kodla yeniden katılabilir.`,

  remove: "Çıkar",
  removeQuestion: (name) => <>{name} çıkarılsın mı? Buradaki adı ve sonuçları silinir.</>,
  removingCloses: "Sen yeniden davet edene kadar grup kapanır.",
  leave: "Gruptan ayrıl",
  leaveQuestion: (isOwner, isLast) =>
    isOwner && isLast
      ? "Son üye sen olduğun için grup silinir."
      : `Buradaki adın ve sonuçların silinir.${isOwner ? " İlk katılan üye yönetici olur." : ""}`,
  confirmLeave: "Ayrıl",
  giveUpSeat: "Bu yeri bırak",
  giveUpSeatQuestion: "İki cihazdan katılmışsın. Bu yerin sonuçları silinir, diğer yerin kalır.",
  delete: "Grubu sil",
  deleteQuestion: "Tablo herkes için kalıcı olarak silinir. Herkesin kendi oyunları ve serileri kalır.",
  confirmDelete: "Sil",
};

function outcome(
  { status, filled, seconds = 0, cutOff }: RacePlayer,
  { places = 1, endedEarly }: RaceSnapshot,
): string {
  const share = outOf(filled, places);
  if (status === "won") return `${duration(seconds)} içinde çözdü`;
  if (cutOff) return `${endedEarly ? "Durduruldu" : "Süre bitti"}: ${share}`;
  return status === "lost" ? `Elendi: ${share}` : share;
}

export const race: Text["race"] = {
  newRace: "Arkadaşlarınla yarış",
  about: (seats) =>
    `En fazla ${figure(seats)} oyuncuya aynı kelimeler gelir. En az hata yapan, eşitlikte de en hızlı olan kazanır.`,
  thisDevice: "Bu cihazda",
  ownRoles: { play: "Oynuyorum", host: "Yönetiyorum" },
  words: "Kelimeler",
  dealtWords: "Pocketword seçsin",
  keptList: (title) => `Aynı kalsın: ${title}`,
  yourLists: "Listelerin",
  readyMade: "Hazır listeler",
  rounds: "Tur sayısı",
  timeARound: "Tur süresi",
  create: "Yarışı kur",
  settings: "Yarış ayarları",
  saveSettings: "Kaydet",

  offline: "Tek kişilik oyunlar yine de çalışır.",
  offlineInPlay: "Yarışın süresi işliyor.",
  unreached: "Yarışa ulaşılamıyor",
  noSuchRace: "Böyle bir yarış yok",
  gone: "Süresi dolmuş, silinmiş ya da bağlantının bir kısmı kesilmiş.",
  opening: "Yarış açılıyor",

  lobby: (game) => `${game} yarışı`,
  plan: ({ rounds, seconds, list }, level) =>
    `${figure(rounds)} tur × ${duration(seconds)} · ${list ?? level}`,
  change: "Değiştir",
  invite: "Arkadaşların bunu tarasın ya da bağlantıyı açsın.",
  scanOrEnter: (address) => <>Arkadaşların bunu tarasın ya da kodu {address} adresinde girsin</>,
  scanOrGoTo: (address) => <>Tara ya da {address} adresine gidip şu kodu gir:</>,
  forATv: "Televizyon ya da projektör var mı? Bu yarışı orada aç ve “Büyük ekran yap” düğmesini seç.",
  useAsScreen: "Büyük ekran yap",
  fullScreen: "Tam ekran",
  exitScreen: "Çık",
  join: "Yarışa katıl",
  full: "Bu yarış dolu. Kalıp izleyebilirsin.",
  joinsNext: "Katıldın. Sonraki turda oynamaya başlayacaksın.",
  closed: "Kurucu izin verene kadar kimse katılamaz.",
  reopen: "Katılıma aç",
  fromNextRound: "sonraki tur",
  mayJoinNext: "Bu yarış için geç kaldın. Yeniden oynarlarsa buradan katılabilirsin.",
  latecomers: (players) => `Sonraki turda ${figure(players)} oyuncu katılıyor`,
  removed: "Kurucu seni bu yarıştan çıkardı.",
  players: (players, seats) => `Oyuncular: ${outOf(players, seats)}`,
  roles: (isYou, isHost, isAway) =>
    [isYou && "sen", isHost && "kurucu", isAway && "uzakta"].filter(Boolean).join(", "),
  remove: (name) => `${name} adlı oyuncuyu çıkar`,
  confirmRemove: "Çıkarılsın mı?",
  removedMeanwhile: "Kurucu seni son yarışından çıkardı.",
  waitingFor: (host) => <>Yarışı {host} başlatacak.</>,
  waitingForHost: "Kurucunun başlatması bekleniyor.",
  standingIn:
    "Kurucu uzakta olduğu için yarışı sen başlatabilirsin. Daha önce dönerse yönetim yine ona geçer.",
  needsTwo: "Yarış için iki oyuncu gerekir. Önce bağlantıyı paylaş.",
  leave: "Ayrıl",
  start: "Yarışı başlat",

  getReady: "Hazır ol",
  go: "Başla!",
  race: "Yarış",
  round: (round, rounds) => `Tur ${outOf(round, rounds)}`,
  briefRound: (round, rounds) => `Tur ${outOf(round, rounds)}`,
  timeLeft: (time) => `${time} kaldı`,
  nextRoundIn: (seconds) => `Sonraki tura ${figure(seconds)} sn`,
  live: "Canlı",
  notLive: "Kopuk",
  place: (place, players) => `Sıra ${outOf(place, players)}`,
  rivals: "Rakipler",
  away: "uzakta",
  progress: (player, snapshot) => `${outcome(player, snapshot)} · ${figure(player.mistakes)} hata`,
  feat: ({ seconds = 0, mistakes }) => `${figure(mistakes)} hata\n${duration(seconds)}`,
  end: "Turu bitir",
  endQuestion: "Hâlâ oynayanlar bu turdan puan alamaz.",
  confirmEnd: "Şimdi bitir",
  endWithoutThem: "Diğerleri uzakta: turu bitir",

  finished: { won: "Çözdün", lost: "Çözemedin", playing: "Bitti" },
  timeRanOut: "Süre bitti",
  wasEnded: "Tur bitirildi",
  isOn: "Yarış sürüyor",
  nobodySolved: "Kimse çözemedi",
  youWon: "Yarışı kazandın",
  youWonRound: (round) => `${figure(round)}. turu kazandın`,
  isOver: "Yarış bitti",
  waitingForOthers: "Diğerleri bekleniyor",
  ownStanding: (place, players, total) =>
    `${figure(total)} puanla ${figure(players)} kişi içinde ${figure(place)}.\u00a0sıradasın.`,
  standings: "Sıralama",
  finalStandings: "Son sıralama",
  tieRule: "Eşitlikte, daha çok süresi artan öne geçer.",
  podium: "Kürsü",
  points: (total, earned = 0) =>
    earned > 0 ? `${points(total)}, ${figure(earned)} puanı bu turdan` : points(total),
  earned: (earned) => `+${figure(earned)}`,
  leaveParty: "Yarıştan ayrıl",
  leaveQuestion: "Yerin ve puanların silinir.",
  playSolo: "Tek başına oyna",
  playAgain: "Yeniden oyna",
  hostMayPlayAgain: "Bekle, kurucu yeni oyun başlatabilir.",
  lastStandings: "Önceki sıralama",
  backToLobby: "Yarışa dön",
  rematch: "Rövanş",
  joinRematch: "Rövanşa katıl",
  watchRematch: "Rövanşı izle",
};
