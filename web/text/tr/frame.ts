import { dateParts } from "../format.ts";
import type { Text } from "../translation.ts";

// A Turkish suffix follows the sound before it, so none is put on a parameter: it goes on a noun such as "harf".
// A noun stays singular after a number, so nothing here needs `count`.

const SEPARATOR_NAMES: Record<string, string> = { " ": "boşluk", "-": "kısa çizgi", "'": "kesme işareti" };

export const shell: Text["shell"] = {
  games: {
    "in-and-out": "Var Yok",
    jumble: "Harf Diz",
    riddle: "Bilmece",
    climb: "Tırmanış",
    spell: "Dikte",
  },
  tabs: "Oyunlar",
  help: "Nasıl oynanır",
  menu: "Menü",
  dismiss: "Kapat",
  unsaved: "Depolama dolu ya da engellenmiş. İlerlemen kaydedilmiyor.",
  forked: "Bir oyun iki farklı şekilde oynandı. İkisi de saklandı.",
  partMissing: "Uygulamanın bir kısmı inmedi. Sayfayı yenileyip yeniden dene.",
  notDownloaded: "Henüz indirilmedi",
  needsNetwork: "Bu bölümün bir kez sunucudan inmesi gerekir. Sonra çevrimdışı da çalışır.",
  tryAgain: "Yeniden dene",
  playAGame: "Oyun oyna",
};

export const play: Text["play"] = {
  board: "Oyun tahtası",
  spell: (letters) =>
    letters.map((letter) => (letter ? (SEPARATOR_NAMES[letter] ?? letter) : "boş")).join(", "),
  daily: (date) => {
    const { day, month, year } = dateParts(date, "Oca Şub Mar Nis May Haz Tem Ağu Eyl Eki Kas Ara");
    return `Günlük · ${day} ${month} ${year}`.trim();
  },
  englishOnly: "Yalnız İngilizce",
  levels: { easy: "Kolay", normal: "Normal", hard: "Zor" },
  sources: {
    daily: "Günlük",
    dealt: "Alıştırma",
    own: "Gizli kelime",
    challenge: "Meydan okuma",
    link: "Bağlantıdan",
    list: "Liste",
    race: "Yarış",
    sealed: "Mühürlü oyun",
  },
  clue: "İpucu",
  reveal: "Harf aç",
  newGame: "Yeni oyun",
  giveUp: "Pes et",
  clueIs: (clue) => `İpucu: ${clue}`,
  noClue: "Bu kelimenin ipucu yok. Bir şey kaybetmedin.",
  clueComing: "İpucu yolda.",
  cluesMissing: "İpuçları henüz gelmedi. Birazdan yeniden dene.",
  ownClue: "Bu kelimenin ipucu var. “İpucu” düğmesine dokun.",
  revealed: "Bir harf açıldı.",
  notInAlphabet: (letter) => `Bu oyunda ${letter} harfi yok. Klavye dilini kontrol et.`,
};
