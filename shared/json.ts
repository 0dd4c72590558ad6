/** Compares JSON values as they are spelt, field order included. Moves and puzzles are normalised to suit it. */
export function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
