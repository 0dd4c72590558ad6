/**
 * Compares two values by their JSON text, so field order matters. Moves and puzzles are normalised to one order for
 * that reason.
 */
export function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
