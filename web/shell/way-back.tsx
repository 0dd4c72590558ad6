import { catchUpWithLastRace, lastRace, returnPath } from "../session/last-race.ts";
import { notice } from "../session/notices.ts";
import { showQuietLine } from "../session/quiet-line.ts";
import { menu as text } from "../text/messages.ts";
import { screen } from "./screen.ts";

/** Every other screen leads back to a race that is still on, until that is dismissed. The menu always does. */
export function offerWayBackToRace(): void {
  let dismissedFor: unknown;
  let line: typeof notice.value;
  screen.subscribe((shown) => {
    const path = returnPath();
    const race = lastRace.peek();
    if (!path || shown?.raceGame || race === dismissedFor) return;
    line = (
      <a class="in-line" href={path}>
        {text.returnToRace}
      </a>
    );
    showQuietLine(line, () => {
      if (screen.peek() === shown) dismissedFor = race;
    });
  });
  if (screen.peek()?.raceGame) return;
  void catchUpWithLastRace().then(() => {
    if (!returnPath() && notice.peek() === line) notice.value = undefined;
  });
}
