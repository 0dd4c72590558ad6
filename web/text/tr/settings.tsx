import { figure, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const menu: Text["menu"] = {
  back: "Geri",
  close: "Kapat",
  sheets: {
    menu: "Pocketword",
    copy: "Paylaş",
    embed: "Siteye ekle",
    settings: "Ayarlar",
    install: "Yükle",
    review: "İnceleme",
    help: "Nasıl oynanır",
    licences: "Lisanslar",
    "new-game": "Yeni oyun",
    "give-up": "Pes mi ediyorsun?",
  },
  progress: "İlerleme",
  progressDetail: "Bugün, serilerin ve çalışılacak kelimeler",
  lists: "Kelime listeleri",
  listsDetail: "Alıştırma ya da ders için",
  printRiddle: "Bu bilmeceyi yazdır",
  printRiddleDetail: "Gazetedeki gibi",
  race: "Arkadaşlarınla yarış",
  raceDetail: "İki ya da daha çok kişi, canlı",
  returnToRace: "Yarışına dön",
  make: "Bulmaca yap",
  makeDetail: "Kendi bilmecen ya da kelimen",
  join: "Grup, yarış, sınıf ya da cihaz",
  data: "Cihazlar ve veriler",

  nothingHere: "Burada bir şey yok",
  notOurs: "Pocketword’de böyle bir adres yok.",
  noSuchDaily: "Böyle bir günlük oyun yok",
  unreadable: "Oyunların okunamadı",
  nothingChanged: "Hiçbir şey değişmedi. Yeniden denemek işe yaramazsa uygulamayı kapatıp aç.",
  playAnyway: "Yine de günün oyununu oyna",
  needsHttps: "Çevrimdışı oynamak için HTTPS gerekir.",
};

export const settings: Text["settings"] = {
  language: "Dil",
  wordLanguage: "Kelimelerin dili",
  aboutWords: "Her dilin günlük oyunları, serileri ve istatistikleri ayrıdır. Bilmece yalnız İngilizcedir.",
  notDownloaded: "Bu dil inmedi. Sayfayı yenileyip yeniden dene.",
  theme: "Tema",
  themes: { system: "Sistem", light: "Açık", dark: "Koyu" },
  haptics: "Titreşim",
  sounds: "Sesler",
  switch: { on: "Açık", off: "Kapalı" },
  showTips: "Önerileri yeniden göster",
  tipsWillShow: "Öneriler oynarken görünecek",
};

export const install: Text["install"] = {
  install: "Yükle",
  notNow: "Şimdi değil",

  addToHome: (shareIcon) => (
    <>
      Tarayıcı menüsünde önce {shareIcon} <b>Paylaş</b>, sonra <b>Ana Ekrana Ekle</b> seçeneğine dokun.
    </>
  ),
  takeAlong: "Yüklenen uygulama boş başlar. Oyunlarını ve serini taşımak için onu eşleştir.",
  showCode: "Kod göster",
  openAndEnter: () => (
    <>
      Pocketword’ü ana ekrandan aç ve <b>Kod gir</b> düğmesine dokun.
    </>
  ),
  playedInSafari: (offer) => <>Safari’de oynadın mı? {offer}</>,
};

type Contents = Parameters<Text["backup"]["exported"]>[0];

function contents({ games: number, lists, puzzles }: Contents): string {
  const made = [
    ...(lists > 0 ? [`${figure(lists)} liste`] : []),
    ...(puzzles > 0 ? [`${figure(puzzles)} bulmaca`] : []),
  ];
  return list(number > 0 || made.length === 0 ? [`${figure(number)} oyun`, ...made] : made);
}

const gamesOf = (done: number, total: number) => `${figure(done)}/${figure(total)} oyun`;

export const backup: Text["backup"] = {
  title: "Dışa ve içe aktarma",
  about:
    "Bütün oyunların, bulmacaların ve kelime listelerin tek dosyada; gruplar ve sınıflar hariç. İçe aktardıkların buradakilere ve eşleşmiş cihazlarına eklenir.",
  export: "Dışa aktar",
  import: "İçe aktar",
  save: "Dosyayı kaydet",
  exporting: (done) => `Dışa aktarılıyor… ${figure(done)} oyun`,
  exported: (held, files) =>
    `${contents(held)}${files > 1 ? `, ${figure(files)} dosya olarak` : ""} dışa aktarıldı.`,
  ready: "Dosya hazır.",
  nothingToExport: "Henüz dışa aktarılacak oyun yok.",
  notExported: "Oyunların okunamadığı için hiçbir şey dışa aktarılmadı. Yeniden dene.",
  steps: {
    reading: () => "Dosya okunuyor…",
    checking: (done, total) => `${gamesOf(done, total)} denetleniyor…`,
    comparing: (done, total) => `${gamesOf(done, total)} karşılaştırılıyor…`,
    storing: (done, total) => `${gamesOf(done, total)} içe aktarılıyor…`,
  },
  imported: (added) =>
    added.games + added.lists + added.puzzles > 0
      ? `${contents(added)} içe aktarıldı.`
      : "O dosyadaki bütün oyunlar ve listeler bu cihazda zaten var.",
  unchanged: (cause) => `${cause} Hiçbir şey değişmedi.`,
  puzzlesLeftOut: (puzzles) =>
    `Geri kalanı içe aktarıldı, ancak dosyadaki ${figure(puzzles)} bulmaca için yer yok. Bulmacalarından birkaçını silip yeniden içe aktar.`,
  listsLeftOut: (added, lists) =>
    `${added.games + added.lists + added.puzzles > 0 ? `${contents(added)} içe aktarıldı. ` : ""}Dosyadaki ${figure(lists)} liste için bu cihazda yer yok. Birkaç liste silip yeniden içe aktar.`,
  listsUnsaved: "Depolama dolu ya da engellenmiş. Dosyadaki listeler bu sekme kapanınca kaybolur.",
  unsaved: "Depolama dolu ya da engellenmiş. Bu oyunlar bu sekme kapanınca kaybolur.",
};

export const privacy: Text["privacy"] = {
  title: "Gizlilik",
  deleted: "Verilerin bu cihazdan silindi.",
  promise:
    "Hesap, reklam ve kullanım analizi yoktur. Tek çerez, Safari’de ve iPhone ile iPad’de yedekleme içindir. Uygulama yalnız bu siteyle iletişim kurar.",
  device: "Bu cihazda saklananlar",
  deviceKeeps:
    "Oyunların ve onları ne zaman oynadığın, ayarların, adın, bulmacaların, kelime listelerin ve onlardaki ilerlemen, yarışlardaki ve gruplardaki yerlerin, her grubun son gördüğün tablosu, sınıfların ve burada oynamış her öğrencinin adı. Bunlar sen ya da tarayıcın silene kadar kalır.",
  backup: {
    more: "Yedekte saklananlar",
    about:
      "7 gün uğramazsan bu tarayıcı, sitenin verilerini siler. Bu yüzden ilk biten oyunundan, kaydettiğin ilk listeden, ilk grubundan ya da sınıfından itibaren sunucu; geçmişinin, listelerinin, bulmacalarının, gruplarının ve sınıflarının bir kopyasını, burada oynayan öğrencilerin adlarıyla birlikte saklar. Bir çerez, kopyanın rastgele kimliğini tutar ve her şeyi geri getirir. Kopya, 400 gün uğramazsan silinir. Eşleşmiş cihazlar onu paylaşmıyorsa yedeklemeyi kapattığında da silinir.",
    switch: "Bu cihazı yedekle",
    ending: "Yedek, sunucu yanıt verir vermez silinecek.",
  },
  browserKeeps:
    "Tarayıcının kendi geçmişi, açtığın sayfaların adreslerini ve başlıklarını tutar. Onu yalnız sen silebilirsin.",
  server: "Sunucuda saklananlar",
  serverKeeps: {
    games: {
      topic: "Her oyun.",
      kept: "İlk hamleden itibaren: yazdığın kelime ve ipucuyla birlikte bulmacası, hamleleri ve hamlelerin zamanları. Bunlar, oyunun kime ait olduğunu belli etmeyen rastgele bir kimlikle tutulur. Oyun son hamleden 21 gün sonra silinir, yani yedek yerine geçmez.",
    },
    player: {
      topic: "Cihaz eşleştirirsen.",
      kept: "Bir kod gösterdiğin ya da kullandığın andan itibaren: bütün geçmişin, kelime listelerin, bulmacaların, gruplardaki yerlerin, sınıfların ve cihazlarında oynamış öğrencilerin adları. Hepsi, yalnız o cihazların bildiği tek bir rastgele kimlikle tutulur. Son cihazın, eşleşmiş başka cihaz kalmadığını fark edince ya da 400 gün hiç uğramazsan silinir.",
    },
    groups: {
      topic: "Bir grupta.",
      kept: "Adın ve 8 hafta boyunca her günlük oyunun sonucu: kazanıp kazanmadığın, hatalar, yardımlar, süre, tırmanışta da yükseklik ve canlar. Grubun bağlantısı ya da kodu kimde varsa bunları görebilir. Gruptan ayrılınca silinirler. 400 gün hareketsiz kalan grup da silinir.",
    },
    classes: {
      topic: "Bir sınıfta.",
      kept: "Öğrencinin ya da öğretmeninin verdiği ad, öğrencinin kişisel kodu ve her listenin her kelimesinde ilk denemesinin sonucu: kazanıp kazanmadığı, hatalar, yardımlar, süre ve Dikte'de yanlış yazdıkları. Soyadı gerekmez; takma ad da olur. Bunları yalnız öğretmen ve o öğrenci ya da öğretmen anahtarını veya öğrencinin kartını elinde tutan görebilir. Öğrenciyle aynı cihazı kullananlar onun oyununu açabilir; onun adıyla katılan da onun yerine oynayabilir ve hangi kelimelerin bittiğini görebilir. Sınıfın bağlantısı ya da kodu kimde varsa sınıf kapalı değilse açılmış listeleri görebilir. Bir liste silinince sonuçları da silinir. Öğrencinin adı ve sonuçları; öğretmen öğrenciyi çıkarınca ya da sınıfı silince, yeni bir ad yazarak katılan öğrenci o cihazdaki verilerini silince ya da 400 gün boyunca yeni öğrenci veya sonuç gelmeyince silinir. Öğretmenin yazdırdığı ya da indirdiği kopya öğretmende kalır.",
    },
    races: {
      topic: "Bir yarışta.",
      kept: "30 gün boyunca adın, hamlelerin ve kurucu bir liste seçtiyse o liste. Yarışın bağlantısı ya da kodu kimde varsa adını ve sonucunu görebilir.",
    },
  },
  address:
    "Yeni oyunları ve kod denemelerini sınırlamak için ağ adresinden gelen istekler bir dakika boyunca sayılır; adresin onlarla birlikte saklanmaz. Sitenin trafiğini, siteyi barındıran taraf işler. Site Cloudflare’deyse bu taraf, silinen verileri 30 gün daha geri getirebilir.",
  expiry:
    "Süresi dolan veriler artık okunamaz ve bir gün içinde silinir. O sırada günlük kotası dolmuşsa sunucu ertesi gün yeniden dener. Bunu not bile edemezse veriler, yeniden istenene kadar okunamaz hâlde kalır.",
  erased:
    "Bu işlem buradaki ve sunucudaki oyunlarını, bulmacalarını ve listelerini, yarışlarındaki ve gruplarındaki adını ve sonuçlarını siler. Burada yeni bir ad yazarak katılan öğrenci sınıftan çıkar ve oradaki bütün sonuçları silinir. Kişisel kodla ya da “Evet, benim” diyerek giren öğrenci sınıfta kalır. Öğretmeni olduğun sınıflar bütün sonuçlarıyla silinir. Eşleşmiş cihazlar ayrılır ve kendi kopyalarını korur. Başkalarının oluşturduğu mühürlü oyunlar onlarda kalır.",
  states: {
    asking:
      "Dışa aktarmadıysan geçmişin, serilerin, bulmacaların ve listelerin kalıcı olarak silinecek. Dışa aktarılan dosya sınıfları geri getirmez. Her şey silinsin mi?",
    working: "Siliniyor…",
    unreached: "Her şey hâlâ bu cihazda. Yeniden dene ya da sunucunun zamanı gelince silmesini bekle.",
    refused:
      "Sunucu bir kısmını silmeyi reddettiği için her şey hâlâ bu cihazda. Yeniden dene ya da sunucunun zamanı gelince silmesini bekle.",
    stopped:
      "İşlemi durdurduğun için her şey hâlâ bu cihazda. Yeniden dene ya da sunucunun kalanları zamanı gelince silmesini bekle.",
    unreadable: "Oyunların okunamadığı için hiçbir şey silinmedi. Yeniden dene.",
    kept: "Tarayıcı bu cihazdaki verileri silmedi. Yeniden dene ya da tarayıcı ayarlarından bu sitenin verilerini temizle.",
  },
  progress: (done, total) => `Sunucudan siliniyor: ${figure(done)}/${figure(total)}…`,
  choices: {
    ask: "Verilerimi sil",
    keep: "Kalsın",
    erase: "Her şeyi sil",
    stop: "Durdur",
    retry: "Yeniden dene",
    deviceOnly: "Yalnız bu cihazdan sil",
  },
};

export const licences: Text["licences"] = {
  about: "Pocketword aşağıdaki kelime listeleri ve kodlarla yapıldı. Koşullarını okumak için birini aç.",
  notDownloaded: "Lisanslar indirilemedi.",
};
