import { computed } from "@preact/signals";
import { preferences } from "../storage/preferences.ts";

/** Keeps the browser's own bars the colour of the page, which changes with the theme. */
export function matchBrowserColour(): void {
  const match = (): void => {
    const app = document.querySelector(".app");
    const meta = document.querySelector<HTMLMetaElement>('meta[name="theme-color"]');
    const colour = app && getComputedStyle(app).backgroundColor;
    if (meta && colour && meta.content !== colour) meta.content = colour;
  };
  // The page takes on a new theme in an effect of its own, which has to run first.
  computed(() => preferences.value.theme).subscribe(() => setTimeout(match));
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", match);
}
