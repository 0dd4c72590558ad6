import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { isDealtGame } from "../../shared/games/dealers.ts";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { loadBoard } from "../boards/load.ts";
import { chooseGame, isCurrent, openDaily } from "../features/solo/choose-game.ts";
import { OpenScreen } from "../features/solo/open-screen.tsx";
import { dailyPath } from "../navigation/address.ts";
import { type Address, address, settle } from "../navigation/navigation.ts";
import { device } from "../session/device.ts";
import { renewNotice } from "../session/notices.ts";
import { OpenSession } from "../session/open-session.ts";
import { database } from "../storage/device.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/records.ts";
import { Later, later } from "./later-loader.ts";
import { notDownloaded } from "./not-downloaded.tsx";
import { type MakeScreen, screen, shownGameName, shownRecord } from "./screen.ts";

export function followAddress(): void {
  address.subscribe(async (asked) => {
    const make = await findScreen(asked).catch((error) =>
      later.load().then(
        ({ failureScreen }) => failureScreen(error),
        () => notDownloaded,
      ),
    );
    if (asked !== address.peek()) return;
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

async function findScreen({ path, fragment, gameId }: Address): Promise<MakeScreen> {
  const named = gameId && (await database.read((transaction) => transaction.get("games", gameId)));
  // Back returns to any game, but a launch or a reload only to one that the player is on.
  if (named && (screen.peek() || isCurrent(named))) return soloScreen(named);
  const parts = path.split("/").filter(Boolean);
  const prefix = parts[2] && LANGUAGES.find((each) => each === parts[0]);
  const [game = preferences.peek().lastGame, date, extra] = prefix ? parts.slice(1) : parts;
  if (!isDealtGame(game) || extra) {
    const found = await (await later.load()).findScreen(parts, fragment);
    return typeof found === "function" ? found : soloScreen(found);
  }
  // The board's code loads beside the game. A failure shows when it is asked for again.
  loadBoard(game).catch(() => {});
  if (!date) return soloScreen((await chooseGame(game)) ?? (await (await later.load()).dealGame(game)));
  const found = await openDaily(game, date, prefix || "en");
  return found.ok ? soloScreen(found.record) : (await later.load()).noSuchDaily(found.reason);
}

async function soloScreen(record: GameRecord): Promise<MakeScreen> {
  const board = await loadBoard(record.puzzle.game);
  return () => {
    const table = { session: new OpenSession(device, board.controls, record), board };
    const view = (
      <OpenScreen {...table} aside={<Later draw={(loaded) => <loaded.Aside session={table.session} />} />}>
        <Later draw={(loaded) => <loaded.Ending />} />
      </OpenScreen>
    );
    return { view, table: signal(table), close: () => table.session.close() };
  };
}

/** Makes the address and the preferences name the open game on screen. */
function rememberGame(record: GameRecord | undefined): void {
  if (!record) return;
  const { id, puzzle, date, finished } = record;
  const isOwn = ["/", dailyPath(puzzle.game, puzzle.language, `${date}`)].includes(location.pathname);
  settle(isOwn ? location.pathname : `/${puzzle.game}`, id);
  const { current } = preferences.peek();
  // A look at a result or a past daily must not push aside the game in progress.
  if (!current[puzzle.game] || (!finished && isCurrent(record)))
    prefer({ current: { ...current, [puzzle.game]: id } });
}
