import type { VNode } from "preact";

/** A small word for a worked example: `_` is an empty slot, and `?` one that takes a vowel. */
export function Example({ letters, circled }: { letters: string; circled?: number[] }): VNode {
  const spoken = [...letters].map((letter) => ({ _: "blank", "?": "vowel" })[letter] ?? letter);
  return (
    <span class="example" role="img" aria-label={spoken.join(", ")}>
      {[...letters].map((letter, index) => (
        <span
          key={index}
          class={/[_?]/.test(letter) ? "blank" : "tile"}
          data-circled={circled?.includes(index) || undefined}
        >
          {letter.replace("_", "")}
        </span>
      ))}
    </span>
  );
}
