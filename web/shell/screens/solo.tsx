import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { localDate } from "../../../shared/dates.ts";
import type { Table } from "../../boards/contract.ts";
import { loadBoard } from "../../boards/load.ts";
import { chooseGame, openDaily } from "../../features/solo/choose-game.ts";
import { OpenScreen } from "../../features/solo/open-screen.tsx";
import { device } from "../../session/device.ts";
import { OpenSession } from "../../session/open-session.ts";
import { preferences } from "../../storage/preferences.ts";
import type { GameRecord } from "../../storage/records.ts";
import { lazy, withText } from "../../ui/lazy.ts";
import type { MakeScreen, RouteRequest } from "../screen.ts";

const useAside = lazy(() => import("../aside.tsx"));
const useEnding = lazy(() => import("../ending.tsx"));

function LateAside({ session }: { session: OpenSession }): VNode | undefined {
  const aside = useAside();
  return aside && <aside.Aside session={session} />;
}

function Solo(table: Table<OpenSession>): VNode {
  // It loads during the game, so that the last move and the ending are drawn together.
  const ending = useEnding();
  return (
    <OpenScreen {...table} aside={<LateAside session={table.session} />}>
      {ending && <ending.Ending />}
    </OpenScreen>
  );
}

export async function soloScreen(record: GameRecord): Promise<MakeScreen> {
  const board = await loadBoard(record.puzzle.game);
  return () => {
    const table = { session: new OpenSession(device, board.controls, record), board };
    return { view: <Solo {...table} />, table: signal(table), close: () => table.session.close() };
  };
}

/** The daily that the address names by a date or a language, or else the player's current game. Throws `Unreadable`. */
export async function soloRoute({
  game = preferences.peek().lastGame,
  language,
  date = language && localDate(new Date()),
}: RouteRequest): Promise<MakeScreen> {
  // The board's code loads beside the game. A failure shows when it is asked for again.
  loadBoard(game).catch(() => {});
  if (!date) {
    const chosen = await chooseGame(game);
    return soloScreen(chosen ?? (await (await withText(import("../../session/dealing.ts"))).dealGame(game)));
  }
  const found = await openDaily(game, date, language ?? "en");
  return found.ok
    ? soloScreen(found.record)
    : (await withText(import("./refusals.tsx"))).noSuchDaily(found.reason);
}
