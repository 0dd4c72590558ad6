import type { VNode } from "preact";
import { Example } from "../example.tsx";

export function Help(): VNode {
  return (
    <>
      <p>
        Find the word before your five guesses run out. While you are <b>IN</b>, pick letters that are in it.
        A miss puts you <b>OUT</b>, until you pick a letter that is not.
      </p>
      <h3>Say the word is CAR</h3>
      <ol class="worked">
        <li>
          <Example letters="C__" />
          <span>
            You are IN and pick <b>C</b>. It shows.
          </span>
        </li>
        <li>
          <Example letters="C__" />
          <span>
            <b>E</b> is a miss. It costs a guess, and you are OUT.
          </span>
        </li>
        <li>
          <Example letters="C__" />
          <span>
            You try <b>A</b>. Caught: it is in the word. That costs a guess, and you stay OUT.
          </span>
        </li>
        <li>
          <Example letters="C__" />
          <span>
            You know there is no <b>E</b>, so it takes you back IN for free.
          </span>
        </li>
        <li>
          <Example letters="CAR" />
          <span>
            Now <b>A</b> is safe, and <b>R</b> wins.
          </span>
        </li>
      </ol>
      <h3>Reading the keys</h3>
      <p>
        A tick means that the word has the letter, and a cross that it does not. A dashed key has been used in
        this mode, and a repeat costs a guess. Whatever is sure to cost one says <b>−1</b>, and whatever is
        safe says <b>free</b>.
      </p>
    </>
  );
}
