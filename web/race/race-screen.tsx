import "./race.css";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { RacePlayer, RaceSnapshot } from "../../shared/race.ts";
import { Message } from "../app/message.tsx";
import { loadBoard } from "../boards/index.ts";
import { preferences } from "../storage/preferences.ts";
import { PAUSED, useTicking } from "./controls.tsx";
import { LiveRace } from "./live.ts";
import { Lobby } from "./lobby.tsx";
import { NewRace } from "./new-race.tsx";
import { Racing } from "./racing.tsx";
import { join, seatIn } from "./seats.ts";
import { Standings } from "./standings.tsx";

export interface RaceProps {
  live: LiveRace;
  race: RaceSnapshot;
  /** A watcher has neither. */
  me: RacePlayer | undefined;
  token: string | undefined;
}

/** `/races` starts a race, and `/races/{id}` is one. */
export function raceScreen(id: string | undefined): VNode {
  return id ? <Race key={id} id={id} /> : <NewRace />;
}

function Race({ id }: { id: string }): VNode {
  const { token, seat } = seatIn(id) ?? {};
  const seatedToken = seat === undefined ? undefined : token;
  const live = useMemo(() => new LiveRace(id, seatedToken), [id]);
  const race = live.snapshot.value;
  const me = race?.players.find((player) => player.seat === seat);
  const connection = live.connection.value;
  const countdown = useTicking(() => live.secondsUntil(live.snapshot.peek()?.startsAt) || 0);

  useEffect(() => () => live.close(), [live]);
  // The server would close a socket that names a seat which the host has freed.
  useEffect(() => live.identify(race && !me ? undefined : seatedToken), [live, race, me, seatedToken]);
  useEffect(() => {
    // A join whose answer was lost may have taken a seat, and its token gets that seat back.
    const asked = seatIn(id);
    const { name } = preferences.peek();
    if (connection === "here" && asked && asked.seat === undefined && name)
      void join(id, name, () => live.look());
  }, [id, live, connection]);
  useEffect(() => {
    // Ready before the start. A failure is tried again when the board is needed.
    if (race?.game) loadBoard(race.game).catch(() => {});
  }, [race?.game]);

  if (connection === "gone")
    return <Message title="No such race">It has expired, or part of the link was cut off.</Message>;
  if (!race) {
    return connection === "away" ? (
      <Message title="Race paused">{PAUSED}</Message>
    ) : (
      <Message title="Opening the race">One moment.</Message>
    );
  }
  const props = { live, race, token, me };
  if (race.status === "waiting") return <Lobby {...props} />;
  if (race.status === "playing" && countdown > 0) return <Countdown seconds={countdown} />;
  return race.status === "playing" && me?.status === "playing" ? (
    <Racing {...props} />
  ) : (
    <Standings {...props} />
  );
}

function Countdown({ seconds }: { seconds: number }): VNode {
  return (
    <main class="message">
      <h1>Get ready</h1>
      <div role="status">
        <span class="tile starting" key={seconds}>
          {seconds}
        </span>
      </div>
    </main>
  );
}
