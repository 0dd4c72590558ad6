import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { countMistakes, type Game } from "../../shared/game.ts";
import type { RacePlayer } from "../../shared/race.ts";
import { rulesOf } from "../../shared/registry.ts";
import { openSheet } from "../app/navigation.ts";
import { api } from "../app/network.ts";
import { type BoardModule, loadBoard } from "../boards/index.ts";
import { Action } from "../play/action.tsx";
import { Play } from "../play/play.tsx";
import { useSealedGame } from "../play/sealed-screen.tsx";
import { sealedStore } from "../storage/database.ts";
import { backoff } from "../sync/api.ts";
import type { SealedRecord } from "../sync/sealed-game.ts";
import { Icon } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { PAUSED } from "./controls.tsx";
import { describeProgress, ProgressBar, TimeLeft } from "./progress.tsx";
import type { RaceProps } from "./race-screen.tsx";
import { Standings } from "./standings.tsx";

interface Loaded {
  record: SealedRecord;
  board: BoardModule;
}

const ACTIONS = (
  <div class="actions">
    <Action icon="flag" onClick={() => openSheet("give-up")}>
      Give up
    </Action>
  </div>
);

/** A seated player's game: from the device after a reload, with any move that was waiting, else from the server. */
export function Racing(props: RaceProps): VNode {
  const { live, race, token } = props;
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    const load = async (failures: number): Promise<void> => {
      const path = `/races/${race.id}`;
      const board = await loadBoard(race.game).catch(() => undefined);
      let record = await sealedStore.get(path);
      if (!record) {
        const reply = await api<Game>("GET", `${path}/game`, undefined, token);
        if (reply.kind === "ok") record = { format: 1, game: reply.body };
      }
      if (board && record) setLoaded({ record, board });
      else if (wanted) timer = setTimeout(() => load(failures + 1), backoff(Math.min(failures, 2), 0));
    };
    void load(0);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [race.id, race.game, token]);
  if (loaded) return <RaceBoard {...props} {...loaded} />;
  return <Page title="Go!">{live.connection.value === "away" && <p role="alert">{PAUSED}</p>}</Page>;
}

function RaceBoard({ record, board, ...props }: RaceProps & Loaded): VNode {
  const { live, race, me, token } = props;
  const path = `/races/${race.id}`;
  const sealed = useSealedGame({ path, readPath: `${path}/game`, token }, record);
  const { game, pending } = sealed.record.value;
  const connected = live.connection.value === "here";

  // The network is back, or this seat has moved in another tab.
  useEffect(() => {
    if (connected && (sealed.connection.peek() === "away" || !isInStep(me, sealed.record.peek())))
      void sealed.look();
  }, [connected, sealed, me]);

  if (game.status !== "playing") return <Standings {...props} />;
  const away = !connected || sealed.connection.value === "away";
  const places = race.places ?? 1;
  return (
    <Play
      game={game}
      board={board}
      onMove={(move) => sealed.play(move)}
      alert={away ? `${PAUSED}${pending ? " Your move will be sent." : ""}` : sealed.refusal.value}
      actions={ACTIONS}
      heading={
        <>
          <span>
            Race · <TimeLeft live={live} endsAt={race.endsAt} />
          </span>
          <span class="indicator">
            <Icon name="cloud" />
            {away ? "Paused" : "Live"}
          </span>
          <ul class="rivals" aria-label="Rivals">
            {race.players
              .filter(({ seat }) => seat !== me?.seat)
              .map((player) => (
                <li key={player.seat}>
                  <bdi>{player.name}</bdi>
                  <span class="spoken">: {describeProgress(player, places)}</span>
                  {player.status === "playing" ? (
                    <small aria-hidden="true">{player.mistakes > 0 && `−${player.mistakes}`}</small>
                  ) : (
                    <Icon name={player.status === "won" ? "check" : "close"} />
                  )}
                  <ProgressBar player={player} places={places} />
                </li>
              ))}
          </ul>
        </>
      }
    />
  );
}

function isInStep(me: RacePlayer | undefined, { game, pending }: SealedRecord): boolean {
  const filled = rulesOf(game.game).places(game.view).filter(Boolean).length;
  return (
    pending !== undefined || (me?.filled === filled && me.mistakes === countMistakes(game.game, game.moves))
  );
}
