import type { Text } from "../translation.ts";

export const embed: Text["embed"] = {
  onYourSite: "Kendi sitene koy",
  aboutDailies: "Siten için günlük bulmaca. Her gün kendiliğinden değişir.",
  language: "Düğmelerin dili",
  readers: "Okurun dili",
  code: "Sayfan için kod",
  copy: "Kodu kopyala",
  preview: "Önizleme",
  noPreview: "Önizleme için bağlantı gerekir. Kod yine de hazır.",
  openApp: "Pocketword'de aç",
  noTab: "Yeni sekme açılmadıysa bu adresi kopyala",
  nothingHere: "Burada bulmaca yok",
  nothingHereLine: "Yalnızca günlük bulmaca, bulmaca ya da liste eklenebilir.",
};
