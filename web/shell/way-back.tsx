import { effect, untracked } from "@preact/signals";
import { catchUpWithLastRace, returnPath } from "../session/last-race.ts";
import { notice, showQuietLine } from "../session/notices.ts";
import { lastRace } from "../storage/queries.ts";
import { menu as text } from "../text/messages.ts";
import { type Screen, screen } from "./screen.ts";

/** Every other screen leads back to a race that is still on, until that is dismissed. The menu always does. */
export function offerWayBackToRace(): void {
  let dismissedFor: unknown;
  let line: typeof notice.value;
  const offer = (shown: Screen | undefined, race: unknown, path: string | undefined): void => {
    if (!path && notice.peek() === line) notice.value = undefined;
    if (!path || shown?.raceGame || race === dismissedFor || (line && notice.peek() === line)) return;
    line = (
      <a class="in-line" href={path}>
        {text.returnToRace}
      </a>
    );
    showQuietLine(line, () => {
      if (screen.peek() === shown) dismissedFor = lastRace.value;
    });
  };
  effect(() => {
    const now = [screen.value, lastRace.value, returnPath()] as const;
    untracked(() => offer(...now));
  });
  // It is tried again at the next launch.
  if (!screen.peek()?.raceGame) catchUpWithLastRace().catch(() => {});
}
