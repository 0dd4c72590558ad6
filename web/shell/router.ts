import { batch, computed, effect, untracked } from "@preact/signals";
import { isDealtGame } from "../../shared/games/dealers.ts";
import { dailyPath } from "../../shared/links/daily-path.ts";
import { isCurrent } from "../features/solo/choose-game.ts";
import { type Address, address, settle } from "../navigation/navigation.ts";
import { renewNotice } from "../session/notices.ts";
import { database } from "../storage/device.ts";
import { findGame } from "../storage/find-games.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";
import { loadText } from "../text/messages.ts";
import { withText } from "../ui/lazy.ts";
import { openRoute } from "./routes.ts";
import { type MakeScreen, screen, shownGameName, shownRecord } from "./screen.ts";
import { notDownloaded } from "./screens/not-downloaded.tsx";
import { soloScreen } from "./screens/solo.tsx";

export function followAddress(): void {
  // The first screen is looked for while this loads. If it fails, the splash stays and says so.
  const hasText = loadText("first").then(
    () => true,
    () => false,
  );
  address.subscribe(async (asked) => {
    const make = await findScreen(asked).catch((error) =>
      withText(import("./screens/failure.tsx")).then(
        ({ failureScreen }) => failureScreen(error),
        () => notDownloaded,
      ),
    );
    if (!(await hasText) || asked !== address.peek()) return;
    if (asked.path !== location.pathname)
      settle(asked.path + (asked.fragment && `#${asked.fragment}`), asked.gameId);
    batch(() => {
      screen.peek()?.close?.();
      renewNotice();
      screen.value = make();
    });
  });
  shownGameName.subscribe((game) => isDealtGame(game) && prefer({ lastGame: game }));
  // A fork gives the game on screen another id, and a first move makes a past daily the game in progress.
  const stage = computed(() => shownRecord.value && shownRecord.value.id + isCurrent(shownRecord.value));
  effect(() => {
    if (!screen.value?.keepsAddress && stage.value) untracked(() => rememberGame(shownRecord.value));
  });
}

async function findScreen(asked: Address): Promise<MakeScreen> {
  const { gameId } = asked;
  const named = gameId && (await database.read((transaction) => findGame(transaction, gameId)));
  // Back returns to any game, but a launch or a reload only to one that the player is on.
  return named && (screen.peek() || isCurrent(named)) ? soloScreen(named) : openRoute(asked);
}

/** Makes the address and the preferences name the open game on screen. */
function rememberGame(record: GameRecord | undefined): void {
  if (!record) return;
  const { id, puzzle, date, finished } = record;
  // A daily's address may be cut short: `/de/climb/2027-01-05`, `/de/climb` or `/`.
  const isOwn = dailyPath(puzzle.game, puzzle.language, `${date}`).startsWith(location.pathname);
  const tab = isDealtGame(puzzle.game) ? `/${puzzle.game}` : "/";
  settle(isOwn ? location.pathname : tab, id);
  const { current } = preferences.peek();
  // A look at a result or a past daily must not push aside the game in progress.
  if (!current[puzzle.game] || (!finished && isCurrent(record)))
    prefer({ current: { ...current, [puzzle.game]: id } });
}
