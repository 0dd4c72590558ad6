import type { VNode } from "preact";
import { count, figure, LOCALE } from "../format.ts";

/** A group that follows a list: for its pupils, and for its teacher. */
export const classes = {
  whoIsPlaying: "Who is playing?",
  someoneElse: "Someone else",
  start: "Start",
  nameTaken: "That name is above already. Tap it to go on, or add a letter if you are someone else.",
  full: (max: number) => `This class is full: it has ${count(max, "pupil", "pupils")}. Tell your teacher.`,
  whoSees: () => (
    <>
      Only your teacher sees your name and how each word went. A first name is enough.{" "}
      <a href="/privacy">Privacy</a>
    </>
  ),

  show: "Show",
  views: { invite: "Invitation", results: "Results" },
  scanOrType: (link: VNode) => <>Scan this, or go to {link}</>,
  openList: "Play or print the list",
  delete: "Delete the class",
  deleteQuestion: "Every pupil's name and results are erased for good, and its link and code stop working.",
  confirmDelete: "Delete",

  nobody: "Nobody has joined yet.",
  progress: (pupils: number, finished: number) =>
    `${count(pupils, "pupil", "pupils")} · ${figure(finished)} finished`,
  download: "Download CSV",
  fileName: (title: string) => `${title} results`.trim(),
  columns: { pupil: "Pupil", played: "Words played", points: "Total points" },
  average: "Average",
  averageOf: (points: number) =>
    points.toLocaleString(LOCALE, { minimumFractionDigits: 1, maximumFractionDigits: 1 }),
  pupilTotal: (played: string, words: string, points: string) => `${played} of ${words} played · ${points}`,
  scoring: (top: number) =>
    `The hardest words come first. A solved word is ${count(top, "point", "points")}, less one for each mistake and hint, and at least 1. Only a first try counts, and results are on the honour system.`,
};
