import type { Text } from "../translation.ts";

export const climb: Text["boards"]["climb"] = {
  lives: (left) => `${left} can`,
  livesLeft: (left) => `${left} can kaldı`,
  step: (step, all) => `Kelime ${step} / ${all}`,
  height: (words, all) => `${words} / ${all} kelime`,
  best: (words) => `Rekor: ${words}`,
  cluesLeft: (clues) => `Bu tırmanışta ${clues} ipucu kaldı`,
  revealCost: "Bir can götürür",

  goldWay: "Yoksa +1, varsa −1",
  goldKey: (letter) => `${letter}, altın harf, kelimede yoksa bir can kazandırır`,
  key: (letter, inWord, isFree) =>
    `${letter}, kelimede ${inWord ? "var" : "yok"}, ${isFree ? "can götürmez" : "bir can götürür"}`,
  goldLetters: (letters) => `Altın harfler: ${letters}`,
  goldPrize: "Bir canını geri aldın!",
  goldWon: (letter) => `${letter} yok, hem de altın harfti. VAR moduna döndün.`,
  repeat: (letter) => `${letter} harfini tekrarladın, bir canın gitti.`,

  solved: (word) => `${word} kelimesini çözdün.`,
  reward: "Her kelime bir can kazandırır",
  full: "Canların tam",
  next: (game, letters) => `Sırada: ${game}, ${letters} harf`,
  onward: "Tırmanmaya devam",

  summit: "Zirveye ulaştın",
  climbed: (words, all) => `${words} / ${all} basamak çıktın`,
  newBest: "Yeni rekorun",
  words: "Bu tırmanışın kelimeleri",
  unsolved: (word) => `${word}, çözülmedi`,

  tips: {
    start: "Zirveye kadar beş canın var. Her hata birini götürür.",
    jumble: "“?” sesli harf ister. Yanlış taş bir can götürür.",
  },
};
