import "./clue.css";
import type { VNode } from "preact";

const EMOJI = /^[\p{Extended_Pictographic}\p{Regional_Indicator}]|^.\ufe0f?\u20e3/u;

/** An emoji at the start of a clue is its picture. */
export function splitClue(clue: string): { picture?: string; words: string } {
  if (!EMOJI.test(clue)) return { words: clue };
  const picture = new Intl.Segmenter().segment(clue).containing(0)?.segment ?? "";
  return { picture, words: clue.slice(picture.length).trim() };
}

/** A clue's text, with its picture drawn large. */
export function Clue({ clue }: { clue: string }): VNode {
  const { picture, words } = splitClue(clue);
  return (
    <>
      {picture && <span class="clue-picture">{picture}</span>} {words}
    </>
  );
}
