import type { VNode } from "preact";
import { count, dateName, figure, list } from "../format.ts";

const pupils = (number: number): string => count(number, "pupil", "pupils");
const day = (date: string): string => dateName(date, { weekday: "short", month: "short", day: "numeric" });

/** A class, for its teacher. */
export const teaching = {
  start: "Start a class",
  startDetail: "One code all year, and a list each week",
  startAbout:
    "A class keeps its pupils and its code all year. You set a list each week, and see how each pupil did.",
  className: "Class name",
  classNameExample: "Class 4B",
  classNameMissing: "Give the class a name.",
  confirmStart: "Start the class",

  show: "Show",
  tabs: { results: "Results", marks: "All lists", pupils: "Pupils", invite: "Invitation" },
  scanOrType: (link: VNode) => <>Scan this, or go to {link}</>,
  theClass: "The class",
  rename: "Rename the class",
  close: "Close the class",
  closeQuestion: "Nobody new can join by the class's code. Your pupils play on, and their cards still work.",
  confirmClose: "Close",
  closed: "The class is closed, so its code lets nobody in. Pupils' cards still work.",
  reopen: "Open the class",
  delete: "Delete the class",
  deleteQuestion: "Every pupil's name and results are erased for good, and its link and code stop working.",

  list: "List",
  newList: "New list",
  noLists: "This class has no list yet.",
  editList: "Edit the list",
  openList: "Play or print the list",
  deleteListQuestion: (title: VNode) => <>{title} is erased for good, with every pupil's results for it.</>,
  opensOn: (date: string) => `Opens ${day(date)}`,
  dueOn: (date: string) => `Due ${day(date)}`,
  notOpenYet: "Only you can see this list until it opens.",
  dateFields: { opens: "Opens", due: "Due" },
  aboutDates: (title: VNode) => (
    <>This list is for {title}. With no opening date, pupils get it at once. Late results still count.</>
  ),
  unfinishedDate: "Type the day, the month and the year, or leave the date empty.",
  whenSaved: "When you save",
  lookFirst: "Check what saving will do, then save again.",
  correction: (from: string, to: string) =>
    `“${to}” corrects “${from}”. Whoever has played it gets full points.`,
  going: (words: string[]) => `Taken out, with any points for it: ${list(words)}.`,
  coming: (words: string[]) => `New for everyone to play: ${list(words)}.`,
  cannotSet: "The list cannot be set",
  notTeacher: "Only the class's teacher can set its lists. On a new device, enter the teacher's key first.",

  nobody: "Nobody has joined yet.",
  progress: (all: number, finished: number) => `${pupils(all)} · ${figure(finished)} finished`,
  notStarted: "Not started",
  notFinished: "Not finished",
  hardest: "Hardest words",
  everyWord: "Points for each word",
  whatWasTyped: "What each pupil typed",
  mended: "Corrected by you, so full points",
  pupilTotal: (played: string, words: string, points: string) => `${played} of ${words} played · ${points}`,
  scoring: (top: number) =>
    `The hardest words come first. A solved word is ${count(top, "point", "points")}, less one for each mistake and hint, and at least 1. Playing a word again does not change its points, and results are on the honour system.`,
  total: "Total",
  outOf: "Out of",
  aboutMarks:
    "Each box has a pupil's points, and gold is full points. A dashed box is not finished, and says how many words are done.",

  copy: "Copy the table",
  download: "Download CSV",
  otherSeparator: {
    ",": "All in one column? Download with commas",
    ";": "All in one column? Download with semicolons",
  },
  fileName: (title: string) => `${title} results`.trim(),
  columns: {
    pupil: "Pupil",
    played: "Words played",
    points: "Total points",
    word: "Word",
    average: "Average",
    missed: "Missed by",
    typed: "Typed",
    code: "Code",
  },

  names: "Paste or type pupils' names",
  aboutNames:
    "One on each line, or cells from a spreadsheet. A first name is enough. Each pupil gets a card with a code of their own.",
  toBeAdded: "To be added",
  add: (number: number) => `Add ${pupils(number)}`,
  repeated: (names: string[]) =>
    `Not added twice: ${list(names)}. For another pupil of that name, add an initial.`,
  aboutName: (name: string, problem: string) => `${name}: ${problem}`,
  tooManyPupils: (max: number) => `A class can have ${pupils(max)}. Paste fewer names.`,
  pupilCount: pupils,
  renamePupil: "Rename",
  pupilName: "Name",
  newCode: "Replace the code",
  newCodeQuestion: (name: VNode) => (
    <>{name} will need a new card. The old one stops working, on every device that used it. Results stay.</>
  ),
  confirmReplace: "Replace",
  sameAs: "Is the same pupil as",
  nobodyElse: "Nobody else",
  merge: "Merge",
  mergeQuestion: (name: VNode, into: VNode) => (
    <>
      {name} becomes {into}, for good. Where both have played a word, the first result stands.
    </>
  ),

  printCards: "Print the cards",
  printCard: "Print the card",
  cards: "Pupils' cards",
  aboutCards: "Cut them out, and give each pupil their own. A card works all year, on any device.",
  onCard: (address: string) => `Scan this, or type the code at ${address}. It is yours alone.`,

  key: "Teacher's key",
  keyOffer: "If you lose this device, you lose the class. A key brings it back.",
  notNow: "Not now",
  getKey: "Get a key",
  aboutKey:
    "The key opens this class on any device, with every pupil's name and results. Whoever has it can do all that you can, so turn off the projector first.",
  makeKey: "Make the key",
  keyMadeOn: (date: string) =>
    `The present key was made on ${day(date)}. If it is lost, or someone has seen it, replace it.`,
  replaceKey: "Replace the key",
  replaceKeyQuestion:
    "The old key stops working. Every other device loses the class, unless it is linked with this one.",
  keyShownOnce: "Print or save it now, and keep it away from this device. It is not shown again.",
  saveKey: "Save as a file",
  onKey: (address: string) =>
    `To get the class back, scan this or type the key at ${address}. Keep it from pupils.`,
};
