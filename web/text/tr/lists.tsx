import { dateName, figure, languageName, list } from "../format.ts";
import type { Text } from "../translation.ts";

export const lists: Text["lists"] = {
  shelf: "Kelime listeleri",
  make: "Liste oluştur",
  makeDetail: "Tablodan, dosyadan ya da yazarak",
  begun: "Devam edenler",
  yours: "Listelerin",
  classes: "Sınıfların",
  readyMade: "Hazır listeler",
  words: (words) => `${figure(words)} kelime`,
  classDetail: (isTeacher, since, code) =>
    `${isTeacher ? "Paylaşım" : "Katılım"}: ${dateName(since)}${code ? ` · ${code}` : ""}`,
  full: "Bu cihazda başka listeye yer yok. Artık gerekmeyenleri sil.",
  unsaved: "Bu cihaz listeyi kaydedemedi. Bağlantısını sakla: listenin tamamı onun içinde.",

  play: "Oyna",
  playAs: "Oynama biçimi",
  climbTakes: (words) =>
    `Bir tırmanış bu kelimelerden her seferinde rastgele ${figure(words)} tanesini alır.`,
  tooLong: (words) => `${figure(words)} kelime Harf Diz için fazla uzun, bu yüzden Var Yok olarak oynanacak.`,
  goOn: (word, words) => `Devam et · ${figure(word)}/${figure(words)}`,
  seeSummary: "Sonucunu gör",
  shareWithClass: "Bir sınıfla paylaş",
  shareWithAnother: "Başka bir sınıfla paylaş",
  classAbout: "Öğrenciler adlarını yazar, sen sonuçlarını görürsün",
  anotherAbout: "Kendi kodu olan yeni bir sınıf oluşturur",
  sharing: "Sınıf oluşturuluyor…",
  yourClass: "Sınıfın",
  setFor: "Bu sınıfa ver",
  print: "Yazdır",
  printDetail: "Çalışma kâğıdı ve cevap anahtarı",
  edit: "Düzenle",
  copy: "Kopya oluştur",
  copyDetail: "Değiştirmek ya da saklamak için",
  delete: "Listeyi sil",
  deleteQuestion:
    "Burada ve eşleşmiş cihazlarda listelerinden silinir. Bağlantıları ve sınıfları çalışmaya devam eder.",
  confirmDelete: "Sil",
};

export const listEditor: Text["listEditor"] = {
  make: "Liste oluştur",
  edit: "Listeyi düzenle",
  words: "Bir tablodan hücre yapıştır ya da her satıra bir kelime yaz",
  moreWords: "Başka kelimeler yapıştır ya da yaz",
  example: "zürafa\nkardan adam - Burnu havuçtandır\ngökkuşağı - Yedi renkli yay",
  chooseFile: "Dosya seç",
  add: "Bu kelimeleri ekle",
  noWords: "Önce birkaç kelime yapıştır ya da yaz. CSV veya metin dosyası da seçebilirsin.",
  toShelf: "Ya da hazır veya kendi listelerinden birini seç",

  count: (words, language, problems) =>
    `${figure(words)} ${languageName(language)} kelime${problems > 0 ? ` · ${figure(problems)} tanesi düzeltilmeli` : ""}`,
  skipped: {
    title: (line, content) => `${figure(line)}. satır (“${content}”) başlık olarak okundu.`,
    header: (line, content) => `${figure(line)}. satır (“${content}”) sütun adları olarak okundu.`,
  },
  unusedColumns: (headings) =>
    `Yalnız kelimeler ve ipuçları alınır; ${list(headings.map((heading) => `“${heading}”`))} alınmaz.`,
  itIsAWord: "Bu bir kelime",
  word: "Kelime",
  noClue: "İpucu yok",
  wordNumber: (number) => `${figure(number)}. kelime`,
  clueNumber: (number) => `${figure(number)}. ipucu`,
  remove: (number) => `${figure(number)}. kelimeyi çıkar`,
  atLine: (line, problem) => (line ? `${figure(line)}. satır: ${problem}` : problem),
  addRow: "Kelime ekle",

  title: "Başlık",
  titleExample: "12. hafta",
  untitled: (date) => `${dateName(date)} kelimeleri`,
  clues: "İpuçları",
  clueWays: { shown: "Hep açık", asked: "Yardım olarak" },
  save: "Listeyi kaydet",
  mendFirst: (problems) => `Önce ${figure(problems)} kelimeyi düzelt ya da çıkar.`,
  tooMany: (max, words) =>
    `Bir listede en fazla ${figure(max)} kelime olabilir. Bunda ${figure(words)} kelime var. Önce birkaçını çıkar.`,
  discard: "Değişiklikleri sil",
  discardQuestion: "Burada yapıştırdıkların ve değiştirdiklerin kaybolur.",
  confirmDiscard: "Sil",
};

export const runs: Text["runs"] = {
  place: (word, words) => `${figure(word)}/${figure(words)}`,
  again: (place) => `Tekrar · ${place}`,
  stop: "Ara ver",
  hearIt: "Dinle",
  hear: (word) => `Dinle: ${word}`,
  nextWord: "Sonraki kelime",
  seeSummary: "Sonucunu gör",

  solved: (solved, words) => `${figure(solved)}/${figure(words)} çözüldü`,
  allWell: "Hepsini başardın.",
  worthAnotherGo: (words) => `${figure(words)} kelime bir daha denemeye değer.`,
  retry: (words) => `${figure(words)} kelimeyi tekrarla`,
  climbAgain: "Yine tırman",
  playAgain: "Baştan oyna",
  done: "Bitti",
  nextPupil: "Sıradaki öğrenci",
  notHere: "Bu listeye başka bir cihazda başlandı",
  notHereLine: "Burada oynamak için listenin kendi bağlantısını aç.",

  quickFive: "Hızlı beşli",
  quickFiveDetail: "Zamana karşı, giderek uzayan beş kelime",
  against: (time, best) => (best ? `${time} · Rekor ${best}` : time),
  firstTime: "Artık geçmen gereken süre bu.",
  newBest: (before) => `Yeni rekor! Önceki: ${before}.`,
  bestStands: (best) => `Rekorun: ${best}.`,
  noTime: "Sürenin sayılması için beşini de çözmelisin.",
  penalty: (seconds) => `Her hata ya da yardım ${figure(seconds)} saniye ekler.`,
  fiveMore: "Beş tane daha",
};

export const print: Text["print"] = {
  headings: { list: "Çalışma kâğıdı yazdır", riddle: "Bilmece yazdır" },
  back: "Geri",
  print: "Yazdır",
  preview: "Ön izleme",
  answers: "Çıktıda cevaplar",
  placings: {
    list: { printed: "Ayrı sayfada", omitted: "Olmasın" },
    riddle: { printed: "Baş aşağı", omitted: "Olmasın" },
  },
  showAnswers: "Cevapları göster",
  hideAnswers: "Cevapları gizle",

  name: "Ad",
  date: "Tarih",
  number: (number) => `${figure(number)}.`,
  worksheetRule: "Harfleri sıraya diz ve her kutuya bir harf yaz. Kalın çizgili kutulara sesli harf gelir.",
  answerKey: "Cevap anahtarı",

  riddle: "Bilmece",
  riddleRule: "Her kutuya bir harf yazarak bu kelimeleri çöz. Kalın çizgili kutulara sesli harf gelir.",
  answerRule: "Şimdi halkalı harfleri dizerek bilmecenin cevabını bul.",
  solution: "Çözüm",

  boxes: (kinds) => `Kutular: ${kinds.join(", ")}`,
  box: (vowel, circled) => `${circled ? "halkalı " : ""}${vowel ? "sesli harf" : "sessiz harf"}`,
  gap: "boşluk",
};
