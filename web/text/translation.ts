// The form of a translation is taken from the English, so that a missing or stray message fails the type check.

export interface Parts {
  /** What any board can show before its game ends. It is part of the first load. */
  board: typeof import("./en/board.ts");
  /** Everything else, which loads once a screen is up. */
  rest: typeof import("./en/rest.ts");
}

export type Part = keyof Parts;

/** Every message, by subject. */
export type Text = Parts["board"] & Parts["rest"];
