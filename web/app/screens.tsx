import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Result } from "../../shared/failure.ts";
import { type GameName, isGameName } from "../../shared/registry.ts";
import { loadBoard } from "../boards/index.ts";
import { OpenScreen } from "../play/open-screen.tsx";
import { preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/record.ts";
import { chooseGame, isInProgress, openDaily } from "./choose-game.ts";
import { library, notice } from "./device.ts";
import { LoadFailed, Message } from "./message.tsx";
import { type Address, address } from "./navigation.ts";

export const screen = signal<VNode | undefined>(undefined);

export function followAddress(): void {
  address.subscribe(async (asked) => {
    notice.value = undefined;
    const found = await findScreen(asked).catch(() => <LoadFailed />);
    if (asked === address.peek()) screen.value = found;
  });
}

async function findScreen({ path, fragment, gameId }: Address): Promise<VNode> {
  const named = gameId && (await library.get(gameId));
  // Back returns to any game, but a launch or a reload only to one in progress.
  if (named && (screen.peek() || isInProgress(named))) return screenOf(named);
  const [first = preferences.peek().lastGame, second, ...rest] = path.split("/").filter(Boolean);
  if (rest.length === 0) {
    if (isGameName(first)) return gameScreen(first, second);
    if (first === "games" && second) {
      const { LinkedGame } = await import("./later.ts");
      return <LinkedGame key={second + fragment} id={second} fragment={fragment} />;
    }
    if (first === "races") return (await import("../race/race-screen.tsx")).raceScreen(second);
    if (first === "privacy" && !second) {
      const { Privacy } = await import("./later.ts");
      return <Privacy />;
    }
    if (first === "challenge" && !second) {
      const { openChallenge } = await import("./later.ts");
      return screenOrRefusal("This link is damaged", await openChallenge(fragment));
    }
  }
  return <Message title="Nothing here">This address is not one of Pocketword's.</Message>;
}

async function gameScreen(game: GameName, date: string | undefined): Promise<VNode> {
  // The board's code loads beside the game. A failure shows when it is asked for again.
  loadBoard(game).catch(() => {});
  return date
    ? screenOrRefusal("No such daily", await openDaily(game, date))
    : screenOf(await chooseGame(game));
}

async function screenOrRefusal(title: string, found: Result<{ record: GameRecord }>): Promise<VNode> {
  return found.ok ? screenOf(found.record) : <Message title={title}>{found.detail}.</Message>;
}

async function screenOf(record: GameRecord): Promise<VNode> {
  return <OpenScreen key={record.id} record={record} board={await loadBoard(record.puzzle.game)} />;
}
