import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { type GameName, isGameName } from "../../shared/registry.ts";
import { loadBoard } from "../boards/index.ts";
import { OpenScreen } from "../play/open-screen.tsx";
import { preferences } from "../storage/preferences.ts";
import { type GameRecord, momentOf } from "../storage/record.ts";
import { library, notice } from "./device.ts";
import { LoadFailed, Message } from "./message.tsx";
import { type Address, address } from "./navigation.ts";
import { dealGame } from "./new-game.ts";

export const screen = signal<VNode | undefined>(undefined);

export function followAddress(): void {
  let launching = true;
  address.subscribe(async (asked) => {
    const atLaunch = launching;
    launching = false;
    notice.value = undefined;
    const found = await findScreen(asked, atLaunch).catch(() => <LoadFailed />);
    if (asked === address.peek()) screen.value = found;
  });
}

async function findScreen({ path, gameId }: Address, atLaunch: boolean): Promise<VNode> {
  const [first = preferences.peek().lastGame, second, ...rest] = path.split("/").filter(Boolean);
  if (isGameName(first) && !second) {
    // The board's code and the game load side by side.
    const [record] = await Promise.all([chooseGame(first, gameId, atLaunch), loadBoard(first)]);
    return screenOf(record);
  }
  if (first === "games" && second && rest.length === 0) {
    const { LinkedGame } = await import("../play/linked-game.tsx");
    return <LinkedGame key={second} id={second} />;
  }
  return <Message title="Nothing here">This address is not one of Pocketword's.</Message>;
}

async function screenOf(record: GameRecord): Promise<VNode> {
  return <OpenScreen key={record.id} record={record} board={await loadBoard(record.puzzle.game)} />;
}

async function chooseGame(
  game: GameName,
  gameId: string | undefined,
  atLaunch: boolean,
): Promise<GameRecord> {
  const named = gameId && (await library.get(gameId));
  if (named && !(atLaunch && named.finished)) return named;
  const currentId = preferences.peek().current[game];
  const current = currentId && (await library.get(currentId));
  return current && isInProgress(current) ? current : dealGame(game);
}

function isInProgress({ finished, moves, started }: GameRecord): boolean {
  return !finished && (moves.length > 0 || started.date === momentOf(new Date()).date);
}
