/** In an iframe it does nothing until the player has clicked there, so that the host page keeps the focus. */
export function moveFocus(target: HTMLElement | null): void {
  if (window === top || document.hasFocus()) target?.focus({ preventScroll: true });
}

/** When the focused control leaves the page, hands the focus on, so that a keyboard keeps its place. */
export function keepFocus(): void {
  let focused = document.activeElement;
  let screen = focused?.closest("main");
  addEventListener("focusin", () => {
    focused = document.activeElement;
    screen = focused?.closest("main");
  });
  new MutationObserver(() => {
    if (focused?.isConnected || document.activeElement !== document.body) return;
    // Only a tile passes the focus to a tile. Otherwise an Enter after a typed word would play that tile.
    const nextTile = focused?.matches(".tile") ? screen?.querySelector<HTMLElement>(".tray .tile") : null;
    const heir =
      document.querySelector<HTMLElement>("dialog[open] h2") ??
      (screen?.isConnected ? (nextTile ?? screen.querySelector<HTMLElement>(".pocket")) : null) ??
      document.querySelector("h1");
    if (heir && heir.tabIndex < 0) heir.tabIndex = -1;
    moveFocus(heir);
  }).observe(document.body, { childList: true, subtree: true });
}
