import { type Catalogue, describeWith, type JsonType, type TextField } from "../../../shared/api/reasons.ts";
import { LANGUAGES } from "../../../shared/words/alphabets.ts";
import { figure, languageName } from "../format.ts";
import type { Text } from "../translation.ts";

const TYPES: Record<JsonType, string> = {
  integer: "tam sayı",
  boolean: "true ya da false",
  string: "metin",
  list: "liste",
  object: "nesne",
};

const FIELDS: Record<TextField, string> = {
  clue: "İpucu",
  question: "Soru",
  answer: "Cevap",
  title: "Başlık",
  written: "Yazılış",
};

const languages = (): string => LANGUAGES.map((language) => languageName(language)).join(", ");

const SENTENCES: Catalogue = {
  missing: ({ path }) => `${path} eksik`,
  "wrong-type": ({ path, wanted }) => `${path} ${TYPES[wanted]} olmalı`,
  "not-one-of": ({ path, choices, neededBy }) =>
    `${path}${neededBy ? `, ${neededBy} ile birlikte` : ""} şunlardan biri olmalı: ${choices.join(", ")}`,
  "list-too-long": ({ path, max }) => `${path} en fazla ${figure(max)} öge içerebilir`,
  "unknown-field": ({ path, field }) => `${path} içinde bilinmeyen bir alan var: “${field}”`,

  "not-in-alphabet": ({ character, language }) =>
    language === "tr" && "âîû".includes(character)
      ? `Oyunun klavyesinde “${character}” yok. Şapkasız yaz: “${character.normalize("NFD")[0]}”`
      : `${languageName(language)} alfabesinde “${character}” diye bir harf yok`,
  "not-in-any-alphabet": ({ character }) =>
    `“${character}” şu dillerin hiçbirinde harf değil: ${languages()}`,
  "mixed-alphabets": ({ text }) => `“${text}” şu dillerden hiçbirinin alfabesine uymuyor: ${languages()}`,
  "ambiguous-language": ({ text, readings }) =>
    `“${text}”, ${readings.map(({ word, language }) => `“${word}” (${languageName(language)})`).join(" ya da ")} olabilir: dilini belirt`,
  "word-length": ({ max, length }) => `Kelime 1 ile ${max} harf arasında olmalı, ama ${length} harfli`,
  "stray-separator": ({ character }) => `“${character}” yalnız iki harfin arasında ve tek başına durabilir`,
  "control-character": ({ field, character }) =>
    `${FIELDS[field]} bir denetim karakteri içeriyor: “${character}”`,
  "text-too-long": ({ field, max, length }) =>
    `${FIELDS[field]} en fazla ${max} karakter olabilir, ama ${length} karakter`,
  "scramble-letters": ({ scramble }) => `“${scramble}” dizilişi tam olarak kelimenin harflerinden oluşmalı`,
  "scramble-is-word": () => "Karışık diziliş kelimeden farklı olmalı",
  "question-empty": () => "Soru boş",
  "row-count": ({ min, max, count }) =>
    `Bilmece ${min} ile ${max} satır arasında olmalı, ama ${count} satır var`,
  "step-count": ({ max, count: steps }) =>
    `Bir tırmanışta 1 ile ${max} arasında basamak olur, ${steps} değil`,
  "answer-length": ({ max, length }) => `Cevap 1 ile ${max} harf arasında olmalı, ama ${length} harfli`,
  "circled-slots": ({ last }) => `circled, 0 ile ${last} arasındaki kutuları en fazla birer kez belirtmeli`,
  "circled-letters": () => "Halkalı harfler tam olarak cevabın harfleri olmalı",
  "letters-uncovered": ({ letters }) =>
    `Cevabın şu harfleri için yeterli kelime bulunamadı: ${letters.join(", ")}. Cevabı değiştir ya da bu harfleri içeren bir kelime ekle`,
  "answer-has-digits": () => "Cevaptaki sayıları yazıyla yaz",
  "row-repeated": ({ word }) => `“${word}” zaten kelimelerden biri`,
  "row-gives-answer": ({ word }) => `“${word}” cevabı ele verir`,
  "row-not-needed": ({ word }) => `“${word}” kelimesinde cevabın hâlâ ihtiyaç duyduğu bir harf yok`,

  "game-over": ({ status }) => `Oyun bitti: ${status === "won" ? "kazanıldı" : "kaybedildi"}`,
  "move-limit": ({ max }) => `${figure(max)} hamleden sonra yalnız pes edilebilir`,
  "not-one-letter": ({ text }) => `“${text}” tek bir harf değil`,
  "tray-empty": () => "Tepsi boş",
  "no-such-letter": ({ from, last }) => `${from} numaralı harf yok: tepsideki harfler 0 ile ${last} arasında`,
  "no-such-slot": ({ to, last }) => `${to} numaralı kutu yok: kutular 0 ile ${last} arasında`,
  "slot-filled": ({ to }) => `${to} numaralı kutu zaten dolu`,
  "guess-length": ({ wanted, length }) => `Tahmin ${wanted} harfli olmalı, ama ${length} harfli`,
  "guess-contradicts": ({ slot, letter }) =>
    `Tahminde ${slot} numaralı kutuda, oraya yerleşmiş olan “${letter}” harfi bulunmalı`,
  "no-such-row": ({ row, last }) => `${row} numaralı satır yok: satırlar 0 ile ${last} arasında`,
  "row-solved": ({ row }) => `${row} numaralı satır zaten çözüldü`,
  "answer-tray-empty": () => "Tepsi boş: halkalı harfler yerine kondukça cevaba gelir",

  "move-of-other-game": ({ game }) =>
    game === "jumble"
      ? "Bu basamakta taş yerleştirilir ya da kelime tahmin edilir"
      : "Bu basamakta bir harf oynanır",
  "clue-used": () => "Bu kelimenin ipucu zaten alındı",
  "reveals-used": () => "Bu kelimede zaten iki kez harf açıldı",
  "word-solved": () => "Bu kelime zaten çözüldü",
  "last-place": () => "Son boş yer açılamaz",
  "last-life": () => "Harf açmak bir cana mal olur ve bu son canın",
  "no-clues-left": () => "Bu tırmanışta ipucu kalmadı",
  "answer-has-no-hints": () => "Cevap için yardım alınamaz",
  "no-such-hint-row": ({ last }) => `Yardım, 0 ile ${last} arasındaki satırlar için alınabilir`,

  "not-a-date": ({ text }) => `“${text}”, 2026-03-09 biçiminde bir tarih değil`,
  "no-such-day": ({ date }) => `“${date}” bir tarih değil: takvimde böyle bir gün yok`,
  "before-first-daily": ({ date, first }) => `${date}, ilk günlük oyunun tarihinden (${first}) önce`,
  "date-not-begun": ({ date }) => `${date} günü henüz hiçbir yerde başlamadı`,
  "not-that-daily": ({ date }) => `Bu bulmaca ${date} tarihinin günlük oyunu değil`,
  "daily-has-no-level": () => "Günlük oyunun seviyesi olmaz: ya date ya da level gönder",
  "language-not-dealt": ({ language }) => `language değeri ${language}, ama bilmece yalnız İngilizcedir`,

  "game-not-found": () => "Bu kimlikte bir oyun yok. Süresi dolmuş ya da silinmiş olabilir",
  "id-taken": () => "Bu kimlik mühürlü bir oyuna ya da başka bir bulmacaya ait",
  "base-past-end": ({ base, count }) => `base değeri ${base}, ama oyunda ${count} hamle var`,
  "move-differs": ({ index, position }) =>
    `moves[${index}], ${position} numaralı konumda kayıtlı hamleden farklı`,
  "daily-quota": () => "Sunucunun günlük kotası doldu; kota 00:00 UTC’de yenilenir",
  "too-many-games": ({ max }) =>
    `Bir adresten dakikada bu türden en fazla ${max} istek yapılabilir. Bir dakika sonra yeniden dene`,

  "name-character": ({ character }) => `Adın içinde “${character}” olamaz`,
  "name-invisible": () => "Adın içinde görünen bir karakter olmalı",
  "name-too-long": ({ max }) => `Ad en fazla ${max} karakter olabilir`,
  "token-missing": () => "Bir yerin anahtarını Authorization: Bearer olarak gönder",
  "token-unknown": () => "Burada bu anahtara ait bir yer yok",
  "no-such-seat": ({ seat }) => `${seat} numaralı yer yok`,

  "race-not-found": () => "Bu kimlikte bir yarış yok. Süresi dolmuş olabilir",
  "race-started": () => "Yarış zaten başladı",
  "race-closed": () => "Kurucu yarışı yeni katılımlara kapattı",
  "race-full": ({ max }) => `Yarış dolu: ${max} oyuncusu var`,
  "not-your-seat": () =>
    "Başkasının yerini yalnız kurucu, forget olmadan, bir partide ya da yarış başlamadan önce boşaltabilir",
  "not-host": ({ host }) => `Bunu yalnız kurucu (${host} numaralı yer) yapabilir`,
  "too-few-players": ({ min }) => `Yarış için en az ${min} oyuncu gerekir`,
  "race-not-started": () => "Yarış henüz başlamadı",
  "race-counting-down": ({ startsAt }) => `Oyunun başlama zamanı: ${startsAt}`,
  "race-has-no-hints": () => "Yarışta yardım alınamaz",
  "race-not-over": () => "Yarış henüz bitmedi",
  "not-maker": () => "Yarışı yalnız onu oluşturan kişi silebilir",
  "host-only": () => "Bunu yalnız kurucu yapabilir",
  "host-has-no-seat": () => "Bu anahtar, yarışta yer almayan bir kurucuya ait",
  "not-in-round": () => "Bu oyuncu bu tura yetişemedi, sonraki turda başlayacak",
  "players-still-here": () => "Henüz bitirmemiş bir oyuncu buradayken turu yalnız kurucu bitirebilir",
  "not-a-party": () => "Yalnız seats, rounds, seconds ya da list ile kurulan yarışların ayarları vardır",
  "seats-taken": ({ count }) => `${count} yer zaten dolu`,
  "too-few-words": ({ rounds, words }) =>
    `${rounds} tur için bir o kadar kelime gerekir, ama listede ${words} kelime var`,

  "message-too-long": ({ max }) => `Mesaj en fazla ${max} karakter olabilir`,
  "message-unknown": () => 'Mesaj, ping metni ya da {"token":"…"} olmalı',
  "token-repeated": () => "Bir soket anahtarını yalnız bir kez gönderebilir",
  "seat-sockets-full": ({ max }) => `Bir yerin en fazla ${max} soketi olabilir`,
  "race-sockets-full": ({ max }) => `Bir yarışta en fazla ${max} soket olabilir ve öncelik oyunculardadır`,

  "player-not-found": () => "Bu kimlikte bir oyuncu yok",
  "player-deleted": () => "Bu oyuncu silindi",
  "player-moved": () => "Bu oyuncu başka bir oyuncuyla birleştirildi",
  "player-full": ({ megabytes }) => `Bir oyuncu en fazla ${megabytes} MB oyun saklayabilir`,
  "other-origin": () => "Bunu yalnız bu sitenin kendi sayfaları isteyebilir",
  "player-changed": () => "Oyuncu o imleçten bu yana değişti: önce eşitle",
  "move-direction": () =>
    "İki oyuncu birbirine taşınamasın diye into, sıralamada bu oyuncunun kimliğinden önce gelmeli",
  "code-unknown": () => "Böyle bir kod yok. Yanlış yazılmış, kullanılmış ya da süresi dolmuş olabilir",

  "title-invisible": () => "Başlıkta görünen bir karakter olmalı",
  "title-too-long": ({ max }) => `Başlık en fazla ${max} karakter olabilir`,
  "group-not-found": () => "Bu kimlikte bir grup yok. Silinmiş olabilir",
  "group-closed": () =>
    "Bu sınıf ya da grup kapalı. Öğrenciysen kartını kullan ya da öğretmenine sor. Öğretmensen anahtarın sınıfı geri getirir. Grup için sahibinden davet iste",
  "token-taken": () => "Bu anahtar grupta kullanılıyor ya da kullanılmış. Başka bir tane seç",
  "group-full": ({ max }) => `Grup dolu: ${max} üyesi var`,
  "not-owner": () => "Bunu yalnız grubun yöneticisi yapabilir",
  "not-seated": () => "Yöneticinin grupta yeri yok: önce bu anahtarla gruba katıl",
  "result-unfinished": () => "Bu hamlelerle oyun bitmiyor",
  "result-too-late": ({ date, days }) => `${date} tarihli günlük oyun ${days} günden daha eski`,

  "not-a-class": () => "Bu grup günlük oyunları izliyor, bir sınıf değil",
  "no-such-list": () => "Sınıfta böyle bir liste yok. Silinmiş ya da henüz açılmamış olabilir",
  "class-full": ({ max }) => `Sınıf dolu: ${max} listesi var. Önce birini sil`,
  "due-before-opens": () => "Teslim tarihi açılış tarihinden önce olamaz",
  "mend-not-in-list": ({ word }) => `Bir düzeltme listede olmayan “${word}” kelimesine götürüyor`,
  "name-taken": () => "Sınıfta bu adda bir öğrenci zaten var",
  "card-needed": () => "Bu öğrenci kart kullanıyor. Kartı tara, kodunu yaz ya da kodu öğretmeninden iste",
  "seat-full": ({ max }) => `Bu öğrenci zaten ${max} başka cihazda. Öğretmenden yeni bir kişisel kod iste`,
  "not-a-pupil": () => "Bu yer bir öğrencinin değil, öğretmenin",

  "entry-count": ({ max, count }) => `Liste 1 ile ${max} kelime arasında olmalı, ama ${count} kelime var`,
  "word-repeated": ({ word }) => `“${word}” listede zaten var`,
  "not-in-list": () => "Bu bulmaca bu grubun listesinde yok",
  "bad-saved-list": () => "Listede id geçerli bir kimlik ya da made geçerli bir zaman değil",

  "no-words": () => "İçinde hiç kelime yok",
  "too-much-text": ({ max }) => `Metin çok uzun: sınır ${figure(max)} karakter`,
  "too-many-lines": ({ max }) => `Bu çok uzun: bir listede en fazla ${max} kelime olabilir. Parçalara böl`,
  "line-too-long": ({ line, max }) =>
    `${line}. satır ${figure(max)} karakterden uzun. Her kelimeyi ayrı bir satıra yaz`,
  "file-workbook": () => "Bu tablo dosyası okunamıyor: hücreleri yapıştır ya da .xlsx veya CSV olarak kaydet",
  "file-not-text": () =>
    "Bu düz metin değil: kelimeleri yapıştır ya da UTF-8 ile CSV veya metin olarak kaydet",
  "word-missing": () => "Kelime eksik",
  "extra-cells": ({ text }) =>
    `Burada kelime ve ipucundan fazlası var: “${text}”. Fazlasını sil ya da sütunlara Kelime ve İpucu adlarını ver`,
  "too-long-for-jumble": ({ max, length }) =>
    `Harf Diz en fazla ${max} harf alır, bunda ${length} harf var. Var Yok ya da Dikte ile oynanabilir`,
  "quote-unclosed": () => "Burada açılan tırnak kapanmıyor",
  garbled: ({ text }) =>
    `“${text}” dosyanın kodlaması yüzünden bozulmuş olabilir. Yeniden yaz, hücreleri yapıştır ya da CSV UTF-8 olarak kaydet`,

  "scramble-missing": () => "puzzle içinde scramble eksik",
  "finish-disagrees": () => "game.finished hamlelerle uyuşmuyor",
  "bad-game-id": () => "game.id ya da game.forkOf geçerli bir kimlik değil",
  "bad-game-date": () => "game.date geçerli bir tarih değil",
  "stray-game-date": () => "game.date her günlük oyunda bulunur, başka oyunda bulunmaz",
  "bad-game-time": () => "game.started ya da game.finished geçerli bir zaman değil",
  "bad-game-seconds": ({ max }) => `game.seconds 0 ile ${max} arasında olmalı`,

  "file-too-large": ({ megabytes }) => `Dosya çok büyük: sınır ${megabytes} MB`,
  "file-empty": () => "Dosya boş",
  "file-unreadable": () => "Dosya okunamadı",
  "file-not-json": () => "Dosya bozuk ya da yarım kalmış: geçerli bir JSON değil",
  "file-newer": () => "Dosya daha yeni bir Pocketword sürümünden: önce uygulamayı güncelle",
  "file-incomplete": () => "Dosya bozuk: biçim bilgisi ya da oyun listesi eksik",
  "not-an-export": () => "Bu, Pocketword’den dışa aktarılmış bir dosya değil",
  "reader-missing": () => "Dosya okumak için ilk seferde internet gerekir",
  "in-exported-game": ({ index, cause }, describe) =>
    `Dosyadaki ${index + 1}. oyun bozuk: ${describe(cause)}`,
  "in-exported-list": ({ index, cause }, describe) =>
    `Dosyadaki ${index + 1}. liste bozuk: ${describe(cause)}`,
  "id-of-another-puzzle": () => "Kimliği başka bir bulmacaya ait",
  "games-unreadable": () => "Bu cihazdaki oyunlar okunamadı",
  "import-cut-short": ({ added }) =>
    `${figure(added)} oyun eklendikten sonra bu cihazdaki oyunlar okunamadı. Kalanlar için dosyayı yeniden içe aktar`,
  "link-newer": () => "Daha yeni bir Pocketword sürümüyle oluşturulmuş. Güncellemek için sayfayı yenile",
  "link-damaged": () => "Bir kısmı yolda kesilmiş ya da değişmiş. Yeniden gönderilmesini iste",
};

export const reasons: Text["reasons"] = {
  describe: describeWith(SENTENCES),
  refused: "Sunucu bunu reddetti",
};
