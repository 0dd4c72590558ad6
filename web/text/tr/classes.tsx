import { figure, LOCALE } from "../format.ts";
import type { Text } from "../translation.ts";

export const classes: Text["classes"] = {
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

  show: "Göster",
  views: { invite: "Davet", results: "Sonuçlar" },
  scanOrType: (link) => <>Bunu tara ya da şu adrese git: {link}</>,
  openList: "Listeyi oyna ya da yazdır",
  delete: "Sınıfı sil",
  deleteQuestion:
    "Bütün öğrencilerin adları ve sonuçları kalıcı olarak silinir. Sınıfın bağlantısı ve kodu artık çalışmaz.",
  confirmDelete: "Sil",

  nobody: "Henüz kimse katılmadı.",
  progress: (pupils, finished) => `${figure(pupils)} öğrenci · ${figure(finished)} kişi bitirdi`,
  download: "CSV indir",
  fileName: (title) => `${title} sonuçları`.trim(),
  columns: { pupil: "Öğrenci", played: "Oynanan kelime", points: "Toplam puan" },
  average: "Ortalama",
  averageOf: (points) =>
    points.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  pupilTotal: (played, words, points) => `${played}/${words} oynandı · ${points}`,
  scoring: (top) =>
    `En zor kelimeler başta gelir. Çözülen kelime ${figure(top)} puandır; her hata ve yardım bir puan düşürür, ama en az 1 puan kalır. Yalnız ilk deneme sayılır ve sonuçlarda herkesin dürüstlüğüne güvenilir.`,
};
