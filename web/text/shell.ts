import { GAME_TITLES } from "../../shared/games/names.ts";
import { catalogue } from "./catalogue.ts";

/** The header, and the screens that have no board. */
export const text = catalogue("shell", {
  games: GAME_TITLES,
  pageTitle: (title: string) => `${title} · Pocketword`,
  tabs: "Games",
  help: "How to play",
  menu: "Menu",
  dismiss: "Dismiss",
  unsaved: "Storage is full or blocked, so progress is not saved.",
  forked: "A game was played two ways. Both are kept.",
  partMissing: "Part of the app did not download. Reload when you are online.",
  notDownloaded: "Not downloaded yet",
  needsNetwork: "This part needs the network once. After that it works offline.",
  tryAgain: "Try again",
  playAGame: "Play a game",
});
