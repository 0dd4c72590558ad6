// Every tab has to hear that another is deleting the data, and not only one that has opened the privacy page.
import "../features/privacy/erase.ts";
import { computed, effect } from "@preact/signals";
import { today } from "../browser/clock.ts";
import { onWake } from "../browser/wake.ts";
import { listenToPlayer } from "../features/devices/listening.ts";
import { tellNews } from "../features/groups/news.ts";
import { guardHistory, offerToBringIn } from "../features/install/keeping.tsx";
import { keepBackedUp } from "../features/privacy/backup.tsx";
import { announceNewDay } from "../features/solo/play-next.tsx";
import { startFeedback } from "../play/feedback.ts";
import { keepAtHand } from "../session/at-hand.ts";
import { followBestClimb } from "../session/best-climb.ts";
import { dealAhead } from "../session/dealing.ts";
import { device } from "../session/device.ts";
import { followFirstFinish } from "../session/first-finish.ts";
import { saveLeftTimes } from "../session/leaving.ts";
import { fetchMeanings, meanings } from "../session/meanings.ts";
import { followDailies } from "../session/streak.ts";
import { database } from "../storage/device.ts";
import { wordLanguage } from "../storage/preferences.ts";
import { AWAY } from "../sync/api.ts";
import { Retry } from "../sync/retry.ts";
import { dateName, duration } from "../text/format.ts";
import { keepFocus } from "../ui/focus.ts";
import { matchBrowserColour } from "./browser-colour.ts";
import { idle, prepareForOffline } from "./offline.ts";
import { openSession, shownGame, shownRecord } from "./screen.ts";
import { offerWayBackToRace } from "./way-back.tsx";

export function startBackgroundWork(): void {
  keepFocus();
  startFeedback(shownGame);
  matchBrowserColour();
  keepTryingToSave();
  saveLeftTimes();
  followDailies(shownRecord);
  followBestClimb(shownRecord);
  keepAtHand(shownRecord);
  followFirstFinish(openSession);
  announceNewDay(shownRecord);
  listenToPlayer();
  keepBackedUp();
  tellNews();
  offerWayBackToRace();
  device.shownId.subscribe(prepareEnding);
  keepFetchingMeanings();
  database.subscribe(
    ({ transaction }) => transaction?.written("games").some(({ finished }) => finished) && guardHistory(),
  );
  prepareForOffline();
  // It is only an offer, and the menu has it too.
  offerToBringIn().catch(() => {});
}

/** So that a clue, the ending and the next board wait for nothing. What fails now is tried again when needed. */
async function prepareEnding(): Promise<void> {
  await idle();
  const shown = shownGame.peek();
  if (!shown) return;
  // The first use of a unit or a date loads its locale data, which would hold up the last move.
  duration(1);
  dateName(today.peek());
  await Promise.allSettled([fetchMeanings(shown.language), dealAhead(shown.game)]);
}

/** A clue that has been asked for shows as soon as the dictionary comes. */
function keepFetchingMeanings(): void {
  const retry = new Retry(() =>
    fetchMeanings(shownGame.peek()?.language ?? wordLanguage.peek()).then(
      () => undefined,
      () => AWAY,
    ),
  );
  const isAwaited = computed(() => {
    const game = shownGame.value;
    return !!game && game.hints > 0 && !meanings.value[game.language];
  });
  isAwaited.subscribe((awaited) => awaited && retry.now());
  onWake(retry.now);
}

/** Any later write also stores what is held in memory, but there may never be one. */
function keepTryingToSave(): void {
  const retry = new Retry(async () => {
    await database.save();
    return database.isDurable.peek() ? undefined : AWAY;
  });
  effect(() => {
    if (!database.isDurable.value) retry.now();
  });
  onWake(retry.now);
}
