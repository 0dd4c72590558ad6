import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Game, ID_PATTERN } from "../../shared/game.ts";
import { same, withoutResult } from "../../shared/log.ts";
import { isGameName } from "../../shared/registry.ts";
import { showGame } from "../app/dealing.ts";
import { library, onWake } from "../app/device.ts";
import { LoadFailed, Message } from "../app/message.tsx";
import { api } from "../app/network.ts";
import { loadBoard } from "../boards/index.ts";
import { parseContinuation } from "../sharing/links.ts";
import { sealedStore } from "../storage/database.ts";
import { momentOf, newRecord } from "../storage/record.ts";
import { backoff } from "../sync/api.ts";
import type { SealedRecord } from "../sync/sealed-game.ts";
import { SealedScreen } from "./sealed-screen.tsx";

const AWAY = (
  <Message title="The server is away">
    This game is not on this device. It will open by itself when the server answers.
  </Message>
);

const DAMAGED = <Message title="This link is damaged">Part of it was cut off or changed on the way.</Message>;

/** The game at `/games/{id}`: from the device if it has it, else from the server. */
export function LinkedGame({ id, fragment }: { id: string; fragment: string }): VNode {
  const [found, setFound] = useState(<Message title="Opening the game">One moment.</Message>);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let failures = 0;
    let wanted = true;
    const look = async (): Promise<void> => {
      clearTimeout(timer);
      const outcome = await find(id, fragment, () => wanted).catch(() => <LoadFailed />);
      if (!wanted) return;
      if (outcome) setFound(outcome);
      if (outcome === AWAY) timer = setTimeout(look, backoff(failures++, 0));
      else stop();
    };
    const stopWaking = onWake(look);
    const stop = (): void => {
      wanted = false;
      clearTimeout(timer);
      stopWaking();
    };
    void look();
    return stop;
  }, [id, fragment]);
  return found;
}

/** Gives the screen to show, or nothing when it has moved on to an open game's own address. */
async function find(id: string, fragment: string, isWanted: () => boolean): Promise<VNode | undefined> {
  if (!ID_PATTERN.test(id)) return DAMAGED;
  let record = await library.get(id);
  const carried = parseContinuation(fragment);
  if (
    carried.ok &&
    carried.record.id === id &&
    same(carried.record.puzzle, (record ?? carried.record).puzzle)
  ) {
    record = await library.save({ ...carried.record, sync: "pending" });
  }
  if (!record) {
    const path = `/games/${id}`;
    const seen = await sealedStore.get(path);
    if (seen) return sealedScreen(seen);
    const reply = await api<Game>("GET", path);
    if (reply.kind === "refused" && fragment) return DAMAGED;
    if (reply.kind === "refused")
      return <Message title="This game has expired">{reply.problem.detail}.</Message>;
    if (reply.kind === "away" || !isGameName(reply.body.game)) return AWAY;
    const { body: game, modified } = reply;
    if (game.sealed || !game.puzzle) return sealedScreen({ format: 1, game });
    record = await library.save({
      ...newRecord(id, game.puzzle, { source: "link" }, new Date()),
      moves: game.moves.map(withoutResult),
      ...(game.status !== "playing" && { finished: momentOf(modified) }),
      sync: "synced",
      onServer: true,
    });
  }
  if (isWanted()) showGame(record, true);
  return undefined;
}

async function sealedScreen(record: SealedRecord): Promise<VNode> {
  return <SealedScreen record={record} board={await loadBoard(record.game.game)} />;
}
