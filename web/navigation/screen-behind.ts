/** Only an entry that the app pushed has a state, and so a screen of ours behind it. */
export function hasScreenBehind(): boolean {
  return !!history.state && history.length > 1;
}
