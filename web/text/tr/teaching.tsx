import { dateName, figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

const pupils = (number: number): string => `${figure(number)} öğrenci`;
const day = (date: string): string => dateName(date, { weekday: "short", month: "short", day: "numeric" });

export const teaching: Text["teaching"] = {
  start: "Sınıf oluştur",
  startDetail: "Yıl boyu tek kod, her hafta bir liste",
  startAbout:
    "Sınıfın öğrencileri ve kodu yıl boyu aynı kalır. Her hafta bir liste verir, her öğrencinin sonucunu görürsün.",
  className: "Sınıfın adı",
  classNameExample: "4-B",
  classNameMissing: "Sınıfa bir ad ver.",
  confirmStart: "Sınıfı oluştur",

  show: "Göster",
  tabs: { results: "Sonuçlar", marks: "Listeler", pupils: "Öğrenciler", invite: "Davet" },
  scanOrType: (link) => <>Bunu tara ya da şu adrese git: {link}</>,
  theClass: "Sınıf",
  rename: "Sınıfın adını değiştir",
  close: "Sınıfı kapat",
  closeQuestion:
    "Sınıfın koduyla artık kimse katılamaz. Öğrencilerin oynamayı sürdürür, kartları da geçerli kalır.",
  confirmClose: "Kapat",
  closed: "Sınıf kapalı; koduyla kimse giremez. Öğrenci kartları geçerlidir.",
  reopen: "Sınıfı aç",
  delete: "Sınıfı sil",
  deleteQuestion:
    "Bütün öğrencilerin adları ve sonuçları kalıcı olarak silinir. Sınıfın bağlantısı ve kodu artık çalışmaz.",

  list: "Liste",
  newList: "Yeni liste",
  noLists: "Bu sınıfın henüz listesi yok.",
  editList: "Listeyi düzenle",
  openList: "Listeyi oyna ya da yazdır",
  deleteListQuestion: (title) => <>{title} listesi bütün sonuçlarıyla birlikte kalıcı olarak silinir.</>,
  opensOn: (date) => `Açılış: ${day(date)}`,
  dueOn: (date) => `Son gün: ${day(date)}`,
  notOpenYet: "Açılana kadar bu listeyi yalnız sen görürsün.",
  dateFields: { opens: "Açılış", due: "Son gün" },
  aboutDates: (title) => (
    <>
      Bu liste {title} içindir. Açılış tarihi yoksa öğrencilere hemen ulaşır. Geç gelen sonuçlar da sayılır.
    </>
  ),
  unfinishedDate: "Günü, ayı ve yılı yaz ya da tarihi boş bırak.",
  whenSaved: "Kaydedince",
  lookFirst: "Neyin değişeceğine bak, sonra yeniden kaydet.",
  correction: (from, to) => `“${from}”, “${to}” olarak düzeltilir. Oynamış olanlar tam puan alır.`,
  going: (words) => `Puanlarıyla birlikte çıkarılır: ${list(words)}.`,
  coming: (words) => `Herkes için yeni: ${list(words)}.`,
  cannotSet: "Liste verilemiyor",
  notTeacher: "Listeleri yalnız sınıfın öğretmeni verebilir. Yeni bir cihazda önce öğretmen anahtarını gir.",

  nobody: "Henüz kimse katılmadı.",
  progress: (all, finished) => `${pupils(all)} · ${figure(finished)} kişi bitirdi`,
  notStarted: "Başlamayanlar",
  notFinished: "Bitirmeyenler",
  hardest: "En zor kelimeler",
  everyWord: "Kelime başına puanlar",
  whatWasTyped: "Kim ne yazdı",
  mended: "Sen düzelttin, tam puan",
  pupilTotal: (played, words, points) => `${played}/${words} oynandı · ${points}`,
  scoring: (top) =>
    `En zor kelimeler başta gelir. Çözülen kelime ${figure(top)} puandır; her hata ve yardım bir puan düşürür, ama en az 1 puan kalır. Bir kelimeyi yeniden oynamak puanını değiştirmez ve sonuçlarda herkesin dürüstlüğüne güvenilir.`,
  total: "Toplam",
  outOf: "Tam puan",
  aboutMarks:
    "Her kutuda öğrencinin puanı yazar; altın rengi tam puandır. Kesik çizgili kutu bitmemiştir ve kaç kelimenin oynandığını gösterir.",

  copy: "Tabloyu kopyala",
  download: "CSV indir",
  otherSeparator: {
    ",": "Hepsi tek sütunda mı? Virgülle indir",
    ";": "Hepsi tek sütunda mı? Noktalı virgülle indir",
  },
  fileName: (title) => `${title} sonuçları`.trim(),
  columns: {
    pupil: "Öğrenci",
    played: "Oynanan kelime",
    points: "Toplam puan",
    word: "Kelime",
    average: "Ortalama",
    missed: "Zorlanan",
    typed: "Yazılan",
    code: "Kod",
  },

  names: "Öğrenci adlarını yapıştır ya da yaz",
  aboutNames:
    "Her satıra bir ad ya da tablodan hücreler. Soyadı gerekmez. Her öğrenciye kendi kodunu taşıyan bir kart verilir.",
  toBeAdded: "Eklenecekler",
  add: (number) => `${pupils(number)} ekle`,
  repeated: (names) => `İkinci kez eklenmez: ${list(names)}. Aynı adlı başka bir öğrenciyse bir harf ekle.`,
  aboutName: (name, problem) => `${name}: ${problem}`,
  tooManyPupils: (max) => `Bir sınıfta en çok ${pupils(max)} olabilir. Daha az ad yapıştır.`,
  pupilCount: pupils,
  renamePupil: "Adını değiştir",
  pupilName: "Ad",
  newCode: "Kodu yenile",
  newCodeQuestion: (name) => (
    <>{name} için yeni kart gerekir. Eskisi hiçbir cihazda çalışmaz. Sonuçlar kalır.</>
  ),
  confirmReplace: "Yenile",
  sameAs: "Şu öğrenciyle aynı kişi",
  nobodyElse: "Hiç kimse",
  merge: "Birleştir",
  mergeQuestion: (name, into) => (
    <>
      {name} kalıcı olarak {into} olur. İkisinin de oynadığı kelimede ilk sonuç geçerlidir.
    </>
  ),

  printCards: "Kartları yazdır",
  printCard: "Kartı yazdır",
  cards: "Öğrenci kartları",
  aboutCards: "Kartları kes ve her öğrenciye kendi kartını ver. Kart yıl boyu, her cihazda çalışır.",
  onCard: (address) => `Bunu tara ya da kodu ${address} adresine yaz. Bu kod yalnız senin.`,

  key: "Öğretmen anahtarı",
  keyOffer: "Bu cihazı kaybedersen sınıfı da kaybedersin. Anahtar onu geri getirir.",
  notNow: "Şimdi değil",
  getKey: "Anahtar al",
  aboutKey:
    "Anahtar bu sınıfı bütün adlar ve sonuçlarla her cihazda açar. Anahtarı olan senin yapabildiğin her şeyi yapabilir; bu yüzden önce projektörü kapat.",
  makeKey: "Anahtarı oluştur",
  keyMadeOn: (date) => `Şimdiki anahtarın tarihi: ${day(date)}. Kaybolduysa ya da biri gördüyse yenile.`,
  replaceKey: "Anahtarı yenile",
  replaceKeyQuestion: "Eski anahtar artık çalışmaz. Buna bağlı olmayan bütün cihazlar sınıfı kaybeder.",
  keyShownOnce: "Şimdi yazdır ya da kaydet ve bu cihazdan ayrı bir yerde sakla. Bir daha gösterilmez.",
  saveKey: "Dosya olarak kaydet",
  onKey: (address) =>
    `Sınıfı geri almak için bunu tara ya da anahtarı ${address} adresine yaz. Öğrencilere gösterme.`,
};
