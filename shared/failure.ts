export type FailureCode =
  "invalid-request" | "invalid-word" | "invalid-date" | "conflict" | "move-refused" | "game-over";

/** An expected failure: a stable code, and a sentence that names the cause. */
export interface Failure {
  ok: false;
  code: FailureCode;
  detail: string;
}

export type Result<Fields> = ({ ok: true } & Fields) | Failure;

export function fail(code: FailureCode, detail: string): Failure {
  return { ok: false, code, detail };
}

/** Someone's input, made short and visible enough to stand in a one-line message. */
export function quote(input: string): string {
  const shown = [...input.slice(0, 100)].slice(0, 48).join("");
  const visible = shown.replace(
    /[^\p{L}\p{N}\p{P}\p{S} ]/gu,
    (character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`,
  );
  return `"${visible}${shown === input ? "" : "…"}"`;
}
