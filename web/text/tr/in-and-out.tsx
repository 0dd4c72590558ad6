import type { Text } from "../translation.ts";

const modes = { in: "VAR", out: "YOK" };

const guessesLeft = (guesses: number) => `${guesses} hak kaldı`;

export const inAndOut: Text["inAndOut"] = {
  modes,
  youAre: (mode) => `${modes[mode]} modu`,
  prompt: (mode) => (
    <>
      Kelimede <b>{mode === "in" ? "olan" : "olmayan"}</b> bir harf seç
    </>
  ),
  ruledOut: (letter) => `${letter} yok, hakkın da gitmedi. VAR moduna döndün.`,
  word: (spelt) => `Kelime: ${spelt}`,
  guessesLeft,
  summary: (spelt, guesses, mode) => `${spelt}. ${guessesLeft(guesses)}. ${modes[mode]} modu.`,

  keyboard: "Klavye",
  // Twelve keys share a row, so there is no room for a word.
  tags: { free: "0", costs: "−1" },
  key: (letter, inWord, usedIn, isFree) =>
    `${letter}, kelimede ${inWord ? "var" : "yok"}, ${usedIn ? `${modes[usedIn]} modunda kullanıldı, ` : ""}${isFree ? "hak götürmez" : "bir hak götürür"}`,

  said: {
    hit: (letter) => `${letter} kelimede var.`,
    miss: (letter) => `${letter} çıkmadı. YOK moduna geçtin.`,
    clear: (letter) => `Doğru, ${letter} yok. VAR moduna döndün.`,
    caught: (letter) => `Yakalandın! ${letter} kelimede var.`,
    repeat: (letter) => `${letter} harfini tekrarladın, bir hakkın gitti.`,
  },
  firstTip: "Adam asmaca gibi, ama ıskalarsan oyun ters döner.",
  tips: {
    miss: () => "Risk almaya değebilir: bir dene.",
    clear: () => "−1 yazan tuşlar bir hak götürür.",
    caught: () => "Onu VAR moduna dönünce oyna.",
    repeat: () => "Her harf her modda bir kez oynanır.",
  },
};

export const choice: Text["choice"] = {
  safeWay: (letter) => (
    <>
      <b>
        Güvenli: <span translate={false}>{letter}</span> oyna
      </b>{" "}
      Dönersin ama bir şey öğrenmezsin
    </>
  ),
  noSafeWay: () => (
    <>
      <b>Güvenli yol yok</b> Oynanacak elenmiş harf yok
    </>
  ),
  gamble: () => (
    <>
      <b>Ya da risk al</b> Yeni harf kelimede yoksa hakkın gitmez
    </>
  ),
  gambleWon: "Risk aldığına değdi!",
};
