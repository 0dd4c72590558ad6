import { preferences } from "../storage/preferences.ts";

/** Keeps the browser's own bars the colour of the page, which changes with the theme and the board. */
export function matchBrowserColour(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const match = (): void => {
    const app = document.querySelector(".app");
    const meta = document.querySelector<HTMLMetaElement>('meta[name="theme-color"]');
    const colour = app && getComputedStyle(app).backgroundColor;
    if (meta && colour && meta.content !== colour) meta.content = colour;
  };
  const matchSoon = (): void => {
    // After the frame that shows a move, so that reading the style does not hold it up.
    clearTimeout(timer);
    timer = setTimeout(match, 100);
  };
  new MutationObserver(matchSoon).observe(document.body, { attributeFilter: ["data-mode"] });
  preferences.subscribe(matchSoon);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", matchSoon);
}
