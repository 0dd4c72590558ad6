import type { VNode } from "preact";
import { Example } from "../example.tsx";

export function Help(): VNode {
  return (
    <>
      <p>
        Unscramble each word, as in Jumble. Its circled letters travel to the answer, which is a pun. Take the
        words in any order, and try the answer as soon as you see it.
      </p>
      <h3>Say the question is "In this kitchen, an undercooked steak is…"</h3>
      <ol class="worked">
        <li>
          <Example letters="CRANE" circled={[1, 2]} />
          <span>
            This word gives <b>R</b> and <b>A</b>.
          </span>
        </li>
        <li>
          <Example letters="TIGER" circled={[3, 4]} />
          <span>
            This one gives <b>E</b> and <b>R</b>.
          </span>
        </li>
        <li>
          <Example letters="RARE" />
          <span>Put them in order. The answer wins the game.</span>
        </li>
      </ol>
      <p>
        Tap a row to get its tiles. On a keyboard, the up and down arrows change row, and left and right
        change slot.
      </p>
    </>
  );
}
