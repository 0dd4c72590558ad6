import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { onWake } from "../app/device.ts";
import { Message } from "../app/message.tsx";
import { api } from "../app/network.ts";
import type { BoardModule } from "../boards/index.ts";
import { sealedStore } from "../storage/database.ts";
import { SealedGame, type SealedRecord } from "../sync/sealed-game.ts";
import { Icon } from "../ui/icon.tsx";
import { NextSteps } from "./next-steps.tsx";
import { Play } from "./play.tsx";

interface SealedAddress {
  /** Moves go to `${path}/moves`. */
  path: string;
  readPath?: string;
  token?: string | undefined;
}

/** Plays a sealed game, and keeps it up to date while it is on screen. */
export function useSealedGame(
  { path, readPath = path, token }: SealedAddress,
  record: SealedRecord,
): SealedGame {
  const sealed = useMemo(
    () =>
      new SealedGame(
        {
          read: () => api("GET", readPath, undefined, token),
          send: (batch) => api("POST", `${path}/moves`, batch, token),
          store: (latest) => sealedStore.put(path, latest),
        },
        record,
      ),
    [path, readPath, token, record],
  );
  useEffect(() => {
    void sealed.look();
    const stopWaking = onWake(() => sealed.look());
    return () => {
      stopWaking();
      sealed.close();
    };
  }, [sealed]);
  return sealed;
}

export function SealedScreen({ record, board }: { record: SealedRecord; board: BoardModule }): VNode {
  const sealed = useSealedGame({ path: `/games/${record.game.id}` }, record);
  const { game, pending } = sealed.record.value;
  const connection = sealed.connection.value;
  if (connection === "expired" && game.status === "playing") {
    return (
      <Message title="This game has expired">
        The server no longer has it, and only the server knew the word.
      </Message>
    );
  }
  const away = connection === "away";
  const paused = `The server is away, so this sealed game is paused.${pending ? " Your move will be sent." : ""}`;
  return (
    <Play
      game={game}
      board={board}
      onMove={(move) => sealed.play(move)}
      alert={away ? paused : sealed.refusal.value}
      heading={
        <>
          <span>Sealed game</span>
          <span class="indicator">
            <Icon name="cloud" />
            {away ? "Paused" : pending ? "Sending" : "Synced"}
          </span>
        </>
      }
    >
      <NextSteps game={game} />
    </Play>
  );
}
