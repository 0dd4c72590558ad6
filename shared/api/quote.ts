function codePoint(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Matches control characters, line breaks, lone surrogates and bidirectional overrides. */
export const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Someone's text as one line that cannot act on a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, codePoint);
}

/** Someone's input, made short and visible enough to stand in a one-line message. */
export function excerpt(input: string): string {
  const shown = [...input.slice(0, 100)].slice(0, 48).join("");
  const visible = shown.replace(/[^\p{L}\p{N}\p{P}\p{S} ]/gu, codePoint);
  return shown === input ? visible : `${visible}…`;
}

export function quote(input: string): string {
  return `"${excerpt(input)}"`;
}
