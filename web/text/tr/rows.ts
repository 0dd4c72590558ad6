import { figure } from "../format.ts";
import type { Text } from "../translation.ts";

const kindOf = (vowel: boolean) => (vowel ? "sesli harf" : "sessiz harf");

export const rows: Text["rows"] = {
  unscramble: (isPhrase) => `Harfleri diz, ${isPhrase ? "ifadeyi" : "kelimeyi"} bul`,
  tray: "Tepsi",
  toPlace: (letters) => `${figure(letters)} harf kaldı`,
  shuffle: "Karıştır",
  mistakes: (mistakes) => (mistakes > 0 ? `${figure(mistakes)} hata` : "Hata yok"),
  slot: (slot, letter, vowel, circled) =>
    `${slot}. kutu, ${letter ?? kindOf(vowel)}${circled ? ", halkalı" : ""}`,
  slotTakes: (slot, vowel) => `${slot}. kutuya ${kindOf(vowel)} gelir.`,
  tileGone: (letter) => `Seçtiğin ${letter} taşı artık tepside olmadığı için oynanmadı.`,
  slotTaken: (slot) => `${slot}. kutu dolduğu için oraya harf konmadı.`,
  fits: (letter) => `${letter} uydu.`,
  fitsAndTravels: (letter) => `${letter} uydu ve cevaba eklendi.`,
  bounces: (letter) => `${letter} oraya uymuyor.`,
  summary: (spelt, score, row) => `${row ? `${row}: ` : ""}${spelt}. ${score}.`,

  guessIt: "Tahmin et",
  typeTheWord: "Kelimenin tamamını yaz",
  typeThePhrase: "İfadenin tamamını yaz",
  typeTheAnswer: "Cevabın tamamını yaz",
  keyboard: "Klavye",
  erase: "Bir harf sil",
  stopGuessing: "Taşlara dön",
  enter: "Enter",
  enterToPlay: (word) => `${word} için Enter’a bas ya da yazmaya devam et.`,
  doesNotFit: (word) => `${word} taşlara ya da sesli harflere uymuyor. Hata sayılmadı.`,
  guessedBefore: (word) => `${word} daha önce denendi. Hata sayılmadı.`,
  guessedRight: (word) => `Evet, ${word}!`,
  guessedWrong: (word) => `Hayır, ${word} değil.`,

  words: "Kelimeler",
  word: (row) => `${row}. kelime`,
  theAnswer: "Cevap",
  answer: "Cevap",
  rowLabel: (name) => `${name}: `,
  knowIt: "Buldum!",

  tips: {
    jumble: "Seçili kutuya uyan taşa dokun ya da kelimeyi yaz. “?” sesli harf ister.",
    riddle: "Kelimeleri çöz. Halkalı harfler cevabı oluşturur.",
    bounce: "Yeniden dene: kaybetmek yok.",
    circled: "Espriyi çözdüysen: “Buldum!”",
  },
};
