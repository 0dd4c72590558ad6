import { count, figure, LOCALE } from "../format.ts";
import type { Text } from "../translation.ts";

export const classes: Text["classes"] = {
  whoIsPlaying: "Wer spielt?",
  someoneElse: "Jemand anderes",
  start: "Start",
  nameTaken:
    "Der Name steht schon oben. Tippe darauf, um weiterzumachen. Bist du das nicht, häng einen Buchstaben an.",
  full: (max) =>
    `Diese Klasse ist mit ${count(max, "Person", "Personen")} voll. Sag deiner Lehrkraft Bescheid.`,
  whoSees: () => (
    <>
      Nur deine Lehrkraft sieht deinen Namen und wie jedes Wort lief. Der Vorname genügt.{" "}
      <a href="/privacy">Datenschutz</a>
    </>
  ),

  show: "Ansicht",
  views: { invite: "Einladung", results: "Ergebnisse" },
  scanOrType: (link) => <>Scanne den QR-Code oder öffne {link}</>,
  openList: "Liste spielen oder drucken",
  delete: "Klasse löschen",
  deleteQuestion:
    "Alle Namen und Ergebnisse werden für immer gelöscht. Link und Code funktionieren dann nicht mehr.",
  confirmDelete: "Löschen",

  nobody: "Noch ist niemand beigetreten.",
  progress: (pupils, finished) => `${count(pupils, "Person", "Personen")} · ${figure(finished)} fertig`,
  download: "CSV speichern",
  fileName: (title) => `${title} Ergebnisse`.trim(),
  columns: { pupil: "Name", played: "Gespielte Wörter", points: "Gesamtpunkte" },
  average: "Schnitt",
  averageOf: (points) =>
    points.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  pupilTotal: (played, all, points) => `${played} von ${all} gespielt · ${points}`,
  scoring: (top) =>
    `Die schwersten Wörter stehen zuerst. Ein gelöstes Wort bringt ${count(top, "Punkt", "Punkte")}, pro Fehler und Tipp einen weniger, aber mindestens 1. Nur das erste Mal zählt, und ehrlich spielen ist Ehrensache.`,
};
