import type { Text } from "../translation.ts";

export const spell: Text["boards"]["spell"] = {
  hear: "Dinle",
  show: "Kelimeyi göster",
  yourSpelling: "Senin yazımın",
  check: "Dene",
  otherLetters: "Diğer harfler",
  missing: "eksik var",
  wrong: (letter) => `${letter} yanlış`,
  triesLeft: (tries) => `${tries} deneme kaldı`,
  begins: (letters) => `Başı: ${letters}`,
  notQuite: "Tam olmadı. İşaretli yerlere bak.",
  right: "Doğru.",
  triedBefore: "Bu daha önce denendi. Hata sayılmadı.",
  askForClue: "Hangi kelimeyi yazacağını öğrenmek için İpucu'na dokun.",
  tip: "Kelimeyi aklından yaz, sonra Dene'ye dokun.",
};
