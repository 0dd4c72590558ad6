import { count, dateName, figure, languageName, list } from "../format.ts";

/** The shelf of lists, and one list's page. */
export const lists = {
  shelf: "Word lists",
  make: "Make a list",
  makeDetail: "From a spreadsheet, a file, or typed",
  begun: "In progress",
  yours: "Your lists",
  yourPuzzles: "Your puzzles",
  classes: "Your classes",
  readyMade: "Ready-made",
  words: (words: number) => count(words, "word", "words"),
  classDetail: (isTeacher: boolean, since: string, code: string | undefined) =>
    `${isTeacher ? "Shared" : "Joined"} ${dateName(since)}${code ? ` · ${code}` : ""}`,
  full: "This device has no room for more lists. Delete some that you no longer need.",
  unsaved: "This device could not save the list. Keep its link, which holds all of it.",

  play: "Play",
  playAs: "Play as",
  climbTakes: (words: number) => `A climb takes ${figure(words)} of these words, drawn anew each time.`,
  tooLong: (words: number) =>
    `${count(words, "word is", "words are")} too long for Jumble, and will be played as In And Out.`,
  goOn: (word: number, words: number) => `Continue · ${figure(word)} of ${figure(words)}`,
  seeSummary: "See how you did",
  shareWithClass: "Share with a class",
  shareWithAnother: "Share with another class",
  classAbout: "Pupils give a name, and you see their results",
  anotherAbout: "Starts a new class, with a code of its own",
  sharing: "Making the class…",
  yourClass: "Your class",
  setFor: "Set for this class",
  print: "Print",
  printDetail: "A worksheet, and its answer key",
  edit: "Edit",
  copy: "Make a copy",
  copyDetail: "To change, or to keep as your own",
  delete: "Delete the list",
  deleteQuestion: "It goes from your lists, here and on linked devices. Its links and classes keep working.",
  confirmDelete: "Delete",
};

export const listEditor = {
  make: "Make a list",
  edit: "Edit the list",
  words: "Paste cells from a spreadsheet, or type a word on each line",
  moreWords: "Paste or type more words",
  example: "giraffe\nice cream - A cold, sweet treat\nwell-known - Famous",
  chooseFile: "Choose a file",
  add: "Add these words",
  noWords: "Paste or type some words first, or choose a CSV or text file.",
  toShelf: "Or pick a ready-made list, or one of yours",

  count: (words: number, language: string, problems: number) =>
    `${count(words, "word", "words")} in ${languageName(language)}${problems > 0 ? ` · ${figure(problems)} to mend` : ""}`,
  replaceOrAdd: "There are words here already. Should the file replace them?",
  addFile: "Add to them",
  replaceWithFile: "Replace them",
  layout: "Read as",
  layouts: {
    words: "Only words",
    spaces: "Split at spaces",
    pairs: "Word, then clue",
    swapped: "Clue, then word",
    alternate: "Clue on the next line",
  },
  topWays: { header: "Column headings", entry: "Part of the list" },
  parts: (lists: number) => `${figure(lists)} lists were found. On show:`,
  othersAreKept: "This one goes to the class. The others are kept with your lists.",
  saveAll: "Save all the lists",
  skipped: (line: number, content: string) => `Line ${figure(line)}, “${content}”, was read as a title.`,
  unusedColumns: (headings: string[]) =>
    `Only words and clues are kept, and not ${list(headings.map((heading) => `“${heading}”`))}.`,
  itIsAWord: "It is a word",
  word: "Word",
  noClue: "No clue",
  wordNumber: (number: number) => `Word ${figure(number)}`,
  clueNumber: (number: number) => `Clue ${figure(number)}`,
  remove: (number: number) => `Remove word ${figure(number)}`,
  atLine: (line: number | undefined, problem: string) =>
    line ? `Line ${figure(line)}: ${problem}` : problem,
  addRow: "Add a word",

  fillClues: (clues: number) => `Fill in ${count(clues, "clue", "clues")}`,
  filledClues: (clues: number) =>
    `Clues from Pocketword: ${figure(clues)}. Check that they have the sense you mean.`,
  removeClues: "Take them out",
  unknownWord: (word: string) => `“${word}” is not in our dictionary.`,
  didYouMean: (word: string) => `${word}?`,
  anagram: (other: string) =>
    `These letters also spell ${other}, which would be a mistake. A clue would help.`,
  noDictionary: "Spelling is not checked: the dictionary needs a connection.",
  otherLanguage: "Spelling is not checked: many of these words seem to be in another language.",

  title: "Title",
  titleExample: "Week 12",
  untitled: (date: string) => `Words of ${dateName(date)}`,
  clues: "Clues",
  clueWays: { shown: "Shown, free", asked: "As a hint" },
  save: "Save the list",
  mendFirst: (problems: number) => `Mend or remove ${count(problems, "word", "words")} first.`,
  tooMany: (max: number, words: number) =>
    `A list can have ${count(max, "word", "words")}, and this one has ${figure(words)}. Remove some first.`,
  discard: "Discard changes",
  discardQuestion: "What you have pasted or changed here is lost.",
  confirmDiscard: "Discard",
};

/** Playing through a list, and Quick five. */
export const runs = {
  place: (word: number, words: number) => `${figure(word)} of ${figure(words)}`,
  again: (place: string) => `Again · ${place}`,
  stop: "Pause",
  hearIt: "Hear it",
  hear: (word: string) => `Hear ${word}`,
  nextWord: "Next word",
  seeSummary: "See how you did",

  solved: (solved: number, words: number) => `${figure(solved)} of ${figure(words)} solved`,
  allWell: "They all went well.",
  worthAnotherGo: (words: number) => `${count(words, "word is", "words are")} worth another go.`,
  retry: (words: number) => `Retry ${count(words, "word", "words")}`,
  climbAgain: "Climb again",
  playAgain: "Play all again",
  done: "Done",
  nextPupil: "Next pupil",
  notHere: "This list was begun on another device",
  notHereLine: "Open the list's own link to play it here.",

  quickFive: "Quick five",
  quickFiveDetail: "Five Jumbles of rising length, against the clock",
  against: (time: string, best: string | undefined) => (best ? `${time} · Best ${best}` : time),
  firstTime: "That is your time to beat.",
  newBest: (before: string) => `A new best! It was ${before}.`,
  bestStands: (best: string) => `Your best is ${best}.`,
  noTime: "It takes all five to set a time.",
  penalty: (seconds: number) => `Each mistake or hint adds ${count(seconds, "second", "seconds")}.`,
  fiveMore: "Five more",
};

export const print = {
  headings: { list: "Print a worksheet", riddle: "Print a riddle" },
  back: "Back",
  print: "Print",
  preview: "Preview",
  answers: "Answers on paper",
  placings: {
    list: { printed: "Separate page", omitted: "Left out" },
    riddle: { printed: "Upside down", omitted: "Left out" },
  },
  showAnswers: "Show the answers",
  hideAnswers: "Hide the answers",

  name: "Name",
  date: "Date",
  number: (number: number) => `${figure(number)}.`,
  worksheetRule: "Unscramble the letters and write one in each box. A thick box takes a vowel.",
  answerKey: "Answer key",

  riddle: "Riddle",
  riddleRule: "Unscramble these words, one letter to a box. A thick box takes a vowel.",
  answerRule: "Now arrange the circled letters to answer the riddle.",
  solution: "Solution",

  boxes: (kinds: string[]) => `Boxes: ${kinds.join(", ")}`,
  box: (vowel: boolean, circled: boolean) => `${circled ? "circled " : ""}${vowel ? "vowel" : "consonant"}`,
  gap: "space",
};
