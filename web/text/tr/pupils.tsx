import { dateName, figure } from "../format.ts";
import type { Text } from "../translation.ts";

export const pupils: Text["pupils"] = {
  whoIsPlaying: "Kim oynuyor?",
  someoneElse: "Başka biri",
  start: "Başla",
  nameTaken: "Bu ad yukarıda zaten var. Devam etmek için ona dokun. Başka biriysen adına bir harf ekle.",
  full: (max) => `Bu sınıf dolu: ${figure(max)} öğrencisi var. Öğretmenine söyle.`,
  whoSees: () => (
    <>
      Adını ve her kelimedeki sonucunu yalnız öğretmenin görür. Soyadını yazman gerekmez.{" "}
      <a href="/privacy">Gizlilik</a>
    </>
  ),
  scanCard: "Kodlu bir kartım var",
  isThatYou: (name) => `Bu sınıfta ${name} adında biri var. O sen misin?`,
  thatIsMe: "Evet, benim",
  notMe: "Hayır, başka biriyim",
  otherName: "Öğretmenin sizi karıştırmasın diye soyadının ilk harfini ekle.",
  stillTaken: "Bu ad alınmış. Bir harf ekle.",
  back: "Geri dön",

  hello: (name) => `Merhaba ${name}!`,
  notYou: "Öğrenci değiştir",
  myLists: "Listelerim",
  stages: { late: "Gecikenler", open: "Yapılacaklar", done: "Bitenler" },
  noLists: "Öğretmenin henüz kelime vermedi.",
  allDone: "Bütün listelerini bitirdin!",
  words: (done, words) =>
    done > 0 ? `${figure(words)} kelimeden ${figure(done)} tanesi bitti` : `${figure(words)} kelime`,
  dueToday: "Son gün bugün",
  due: (date) => `Son gün: ${dateName(date, { weekday: "long", month: "short", day: "numeric" })}`,
  wasDue: (date) => `Süresi doldu: ${dateName(date)}`,
  practise: (words) => `${figure(words)} kelime çalış`,
  practice: "Çalışılacak kelimeler",

  alreadyDone: "Daha önce yapıldı",
  mended: "Öğretmenin bu kelimeyi düzeltti. Tam puan alıyorsun.",
  delivery: {
    sent: "Sonuçların öğretmenine ulaştı.",
    waiting: "Sunucu alabildiğinde sonuçların öğretmenine gidecek.",
    full: "Sınıf dolu olduğu için sonuçların gönderilmedi. Öğretmenine söyle.",
    ended: "Artık bu sınıfta olmadığın için bu sonuçlar öğretmenine ulaşmadı.",
    gone: "Öğretmenin bu listeyi kaldırdı.",
    asked: "Sınıfında bu ad zaten var. Sonuçlarını göndermek için sınıfa dön ve adına dokun.",
    shutOut: "Bu cihaz artık sonuçlarını gönderemiyor. Öğretmeninden kodunu iste.",
  },
  news: {
    renamed: (title, pupil, name) =>
      `“${title}” sınıfında ${pupil} artık ${name} adıyla oynuyor. Sonuçlar duruyor.`,
    codeReplaced: (title, pupil) =>
      `${pupil} artık bu cihazla “${title}” sınıfında oynayamıyor. Geçerli kod öğretmende.`,
    keyReplaced: (title) =>
      `Bu cihaz artık “${title}” sınıfını açamıyor: eşleşmesi kaldırılmış ya da anahtar değiştirilmiş.`,
  },
};
