import type { Text } from "../translation.ts";

export const embed: Text["embed"] = {
  onYourSite: "Für deine eigene Website",
  aboutDailies: "Ein Tagesrätsel für deine Website. Es wechselt jeden Tag von selbst.",
  language: "Sprache der Schaltflächen",
  readers: "Wie im Browser",
  code: "Code für deine Seite",
  copy: "Code kopieren",
  preview: "Vorschau",
  noPreview: "Die Vorschau braucht das Netz. Der Code ist trotzdem fertig.",
  openApp: "In Pocketword öffnen",
  noTab: "Falls kein neuer Tab aufging, kopiere diese Adresse",
  nothingHere: "Hier ist kein Rätsel",
  nothingHereLine: "Einbetten lassen sich nur Tagesrätsel, Rätsel und Listen.",
};
