import { count, dateName, figure } from "../format.ts";

export const pupils = {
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
  scanCard: "I have a card with a code",
  isThatYou: (name: string) => `This class has a pupil called ${name}. Is that you?`,
  thatIsMe: "Yes, that is me",
  notMe: "No, I am someone else",
  otherName: "Add the first letter of your last name, so that your teacher knows who is who.",
  stillTaken: "That name is taken. Add a letter.",
  back: "Go back",

  hello: (name: string) => `Hello, ${name}!`,
  notYou: "Change pupil",
  myLists: "My lists",
  stages: { late: "Late", open: "To do", done: "Done" },
  noLists: "Your teacher has not given you any words yet.",
  allDone: "You have done all your lists!",
  words: (done: number, words: number) =>
    done > 0 ? `${figure(done)} of ${count(words, "word", "words")} done` : count(words, "word", "words"),
  dueToday: "Due today",
  due: (date: string) => `Due ${dateName(date, { weekday: "long", month: "short", day: "numeric" })}`,
  wasDue: (date: string) => `Was due ${dateName(date)}`,
  practise: (words: number) => `Practise ${count(words, "word", "words")}`,
  practice: "Words to practise",

  alreadyDone: "Already done",
  mended: "Your teacher corrected this word. You get all its points.",
  delivery: {
    sent: "Your teacher has your results.",
    waiting: "Your results will go to your teacher when the server can take them.",
    full: "The class is full, so your results have not been sent. Tell your teacher.",
    ended: "You are no longer in this class, so your teacher does not have these results.",
    gone: "Your teacher has taken this list away.",
    asked: "Your class has this name already. Go back to the class and tap your name to send your results.",
    shutOut: "This device can no longer send your results. Ask your teacher for your code.",
  },
  news: {
    renamed: (title: string, pupil: string, name: string) =>
      `In “${title}”, ${pupil} now plays as ${name}. The results are kept.`,
    codeReplaced: (title: string, pupil: string) =>
      `This device no longer works for ${pupil} in “${title}”. The teacher has the code that does.`,
    keyReplaced: (title: string) =>
      `This device can no longer open “${title}”: it has been unlinked, or the teacher's key has been replaced.`,
  },
};
