import "./example.css";
import type { VNode } from "preact";
import type { Language } from "../../shared/words/alphabets.ts";
import { isSeparator } from "../../shared/words/phrase.ts";
import { play, controls as text } from "../text/messages.ts";
import { piecesOf } from "./line-up.ts";
import { Separator } from "./separator.tsx";

/** As many tiles as a sheet holds across on the narrowest phone. */
const WIDEST_WORD = 10;

interface ExampleProps {
  letters: string;
  /** If it is not the interface's. */
  language?: Language;
  circled?: number[] | undefined;
}

/** A small word for a worked example: `_` is an empty slot, and `?` one that takes a vowel. */
export function Example({ letters, language, circled }: ExampleProps): VNode {
  const spoken = [...letters].map((letter) => (letter === "_" ? null : letter === "?" ? text.vowel : letter));
  const draw = (slot: number): VNode => {
    const letter = letters.charAt(slot);
    if (isSeparator(letter)) return <Separator key={slot} mark={letter} />;
    return (
      <span
        key={slot}
        class={/[_?]/.test(letter) ? "blank" : "tile"}
        data-circled={circled?.includes(slot) || undefined}
      >
        {letter.replace("_", "")}
      </span>
    );
  };
  return (
    <span class="example" role="img" aria-label={play.spell(spoken)} translate={false}>
      {piecesOf([...letters], WIDEST_WORD).map((piece) => (
        <span key={piece[0]} class="piece" lang={language}>
          {piece.map(draw)}
        </span>
      ))}
    </span>
  );
}
