/**
 * Call this before a slow step. It returns a function that says whether the player is still at the same address, since
 * a late answer must not pull them off another screen.
 */
export function watchStaying(): () => boolean {
  const from = location.href;
  return () => location.href === from;
}
