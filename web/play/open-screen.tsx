import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { describeGame } from "../../shared/game.ts";
import { durable, library, notice, onWake, onWrittenElsewhere } from "../app/device.ts";
import { later } from "../app/later-loader.ts";
import { settle } from "../app/navigation.ts";
import type { BoardModule } from "../boards/index.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import type { GameRecord } from "../storage/record.ts";
import { OpenGame } from "../sync/open-game.ts";
import { Icon } from "../ui/icon.tsx";
import { caption } from "./caption.ts";
import { useMeanings } from "./meanings.ts";
import { Play } from "./play.tsx";

export function OpenScreen({ record: opened, board }: { record: GameRecord; board: BoardModule }): VNode {
  const open = useMemo(() => new OpenGame(library, opened, (store) => setTimeout(store)), [opened]);
  const { record, log } = open.current.value;
  const { id, puzzle } = record;
  const meaningOf = useMeanings(log.state.hints.length > 0);
  const game = useMemo(() => describeGame(id, false, log, meaningOf), [id, log, meaningOf]);

  useLayoutEffect(() => {
    const own = ["/", `/${puzzle.game}/${record.date}`].includes(location.pathname);
    settle(own ? location.pathname : `/${puzzle.game}`, id);
    // A look at a finished game must not push aside the one in progress.
    if (!opened.finished) prefer({ current: { ...preferences.peek().current, [puzzle.game]: id } });
  }, [open, id, puzzle.game, record.date]);

  const sync = later.value?.sync;
  useEffect(() => {
    sync?.watch(id);
    const stops = [
      library.subscribe(({ written }) => open.follow(written)),
      onWrittenElsewhere((ids) => ids.includes(id) && open.refresh()),
      onWake(() => open.refresh()),
    ];
    return () => {
      sync?.watch(undefined);
      for (const stop of stops) stop();
    };
  }, [open, id, sync]);

  const NextSteps = later.value?.NextSteps;
  return (
    <Play
      game={game}
      record={record}
      board={board}
      onMove={(move) => {
        const refusal = open.play(move);
        if (!refusal) return describeGame(id, false, open.current.peek().log, meaningOf);
        notice.value = refusal;
        return undefined;
      }}
      heading={
        <>
          <span>{caption(record)}</span>
          <SyncIndicator record={record} />
        </>
      }
    >
      {NextSteps && <NextSteps game={game} date={record.date} />}
    </Play>
  );
}

/** It says where the game is, and never "backed up": the server forgets idle games. */
function SyncIndicator({ record }: { record: GameRecord }): VNode {
  const reaching = record.sync === "pending" && later.value?.sync.away.value === false;
  const local = durable.value ? "On this device only" : "Not saved";
  return (
    <span class="indicator">
      <Icon name={record.sync === "synced" || reaching ? "cloud" : "phone"} />
      {record.sync === "synced" ? "Synced" : reaching ? "Syncing" : local}
    </span>
  );
}
