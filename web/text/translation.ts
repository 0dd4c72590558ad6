// The form of a translation is taken from the English, so that a missing or stray message fails the type check.

export interface Parts {
  /** What a first visit shows: the frame of any game, and In And Out's board. */
  first: typeof import("./en/first.ts");
  /** What the other boards show before their games end. */
  boards: typeof import("./en/boards.ts");
  /** All but the first part, which loads once a screen is up. */
  rest: typeof import("./en/rest.ts");
}

export type Part = keyof Parts;

/** Every message, by subject. */
export type Text = Parts["first"] & Parts["rest"];
