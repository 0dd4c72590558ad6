import { DEALT_GAMES } from "../shared/games/dealers.ts";
import { GAME_TITLES } from "../shared/games/registry.ts";

const PAPER = "#f8f2e6";

function icon(purpose: "any" | "maskable", size: number) {
  return { src: `/icons/${purpose}-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose };
}

function screenshot(name: string, form: "narrow" | "wide", label: string) {
  const sizes = form === "narrow" ? "720x1400" : "1280x800";
  return { src: `/screenshots/${name}.webp`, sizes, type: "image/webp", form_factor: form, label };
}

/** `npm run screenshots` makes the pictures named here. */
export const manifest = {
  id: "/",
  name: "Pocketword",
  short_name: "Pocketword",
  description: "Small word games that play offline, with no account.",
  categories: ["games"],
  start_url: "/",
  display: "standalone" as const,
  background_color: PAPER,
  theme_color: PAPER,
  icons: [icon("any", 192), icon("any", 512), icon("maskable", 192), icon("maskable", 512)],
  screenshots: [
    screenshot("in", "narrow", "In And Out: pick a letter that is in the word"),
    screenshot("out", "narrow", "After a miss, pick a letter that is not in the word"),
    screenshot("jumble", "narrow", "Jumble: put each tile in its place"),
    screenshot("riddle", "narrow", "The riddle: circled letters spell the answer"),
    screenshot("climb", "narrow", "Climb: sixteen words on five lives"),
    screenshot("wide", "wide", "The riddle on a wide screen"),
  ],
  shortcuts: DEALT_GAMES.map((game) => ({
    name: GAME_TITLES[game],
    url: `/${game}`,
    icons: [icon("any", 192)],
  })),
};
