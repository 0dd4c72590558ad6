import type { Reason } from "../../shared/api/reasons.ts";
import { Privacy } from "../features/privacy/privacy.tsx";
import { openChallenge } from "../features/sharing/open-link.ts";
import { chooseGame } from "../features/solo/choose-game.ts";
import { dealGame } from "../session/dealing.ts";
import { preferences } from "../storage/preferences.ts";
import { groupTables, lastRace, link, memberships, myLists, runs } from "../storage/queries.ts";
import type { GameRecord } from "../storage/records.ts";
import { sharing, menu as text } from "../text/messages.ts";
import { explain } from "../text/reasons.ts";
import { Message } from "../ui/message.tsx";
import { linkedScreen } from "./linked-screen.tsx";
import type { MakeScreen } from "./screen.ts";

function message(title: string, line: string): MakeScreen {
  return () => ({ view: <Message title={title}>{line}</Message>, isRefusal: true });
}

export function noSuchDaily(reason: Reason): MakeScreen {
  return message(text.noSuchDaily, explain(reason));
}

/** Every address but a game's own. It gives a screen, or the open game to show. */
export async function findScreen(
  [first, id, extra]: string[],
  fragment: string,
): Promise<MakeScreen | GameRecord> {
  if (first === "games" && id && !extra) return () => linkedScreen(id, fragment);
  if (first === "races" && !extra) {
    const { raceScreen } = await import("./race-route.tsx");
    await Promise.all([memberships, lastRace, myLists].map((query) => query.current()));
    return () => raceScreen(id, fragment);
  }
  if (first === "groups" && !extra) {
    const { groupScreen } = await import("./group-route.tsx");
    await Promise.all([memberships, groupTables, runs].map((query) => query.current()));
    return () => groupScreen(id);
  }
  if (["list", "lists", "shelf"].includes(first ?? "") && !extra) {
    const screen = await (await import("./list-route.tsx")).listScreen(
      [first, id].filter(Boolean).join("/"),
      fragment,
    );
    if (screen) return () => screen;
  }
  if (first === "run" && id && !extra) return (await import("./run-route.tsx")).runScreen(id);
  if (first === "quick-five" && !id) return (await import("./run-route.tsx")).quickFiveScreen();
  if ((first === "link" && !id) || (first === "join" && !extra)) {
    const { joinScreen, linkScreen } = await import("./device-route.tsx");
    await link.current();
    return first === "join" ? () => joinScreen(id) : () => linkScreen(fragment);
  }
  // The page's own file, /index.html.
  if (first === "index" && !id) {
    const { lastGame } = preferences.peek();
    return (await chooseGame(lastGame)) ?? dealGame(lastGame);
  }
  if (first === "print" && !id) return (await import("./print-route.tsx")).printScreen(fragment);
  if (first === "privacy" && !id) return () => ({ view: <Privacy /> });
  if (first === "challenge" && !id) {
    const found = await openChallenge(fragment);
    return found.ok ? found.record : message(sharing.damaged, explain(found.reason));
  }
  return message(text.nothingHere, text.notOurs);
}
