import { count } from "../format.ts";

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
};
