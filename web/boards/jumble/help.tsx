import type { VNode } from "preact";
import { Example } from "../example.tsx";

export function Help(): VNode {
  return (
    <>
      <p>
        Put the scrambled letters in order. Drag a tile to a slot, tap it and then the slot, or type. A wrong
        tile bounces back. You cannot lose, but the fewer mistakes, the better.
      </p>
      <h3>Say the tray holds T S A E Y</h3>
      <ol class="worked">
        <li>
          <Example letters="_??__" />
          <span>
            Each <b>?</b> takes a vowel: A, E, I, O or U.
          </span>
        </li>
        <li>
          <Example letters="_??_T" />
          <span>
            <b>T</b> bounces off the first slot, but fits the last.
          </span>
        </li>
        <li>
          <Example letters="YEAST" />
          <span>Solved, with one mistake.</span>
        </li>
      </ol>
      <p>Shuffling is free. On a keyboard, the left and right arrows choose the slot that you type into.</p>
    </>
  );
}
