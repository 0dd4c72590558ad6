const BOUNCE_MS = 300;

/** Whether two presses are so close that the second may be an accident. After a reload, `at` may be the smaller. */
export function isBounce(at = Number.NaN, before = Number.NaN): boolean {
  return Math.abs(at - before) < BOUNCE_MS;
}
