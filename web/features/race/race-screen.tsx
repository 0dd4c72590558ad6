import "./race.css";
import type { VNode } from "preact";
import { race as text, together } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import { Page } from "../../ui/page.tsx";
import { useTicking } from "../../ui/use-ticking.ts";
import { withOutage } from "../../widgets/outage.ts";
import { BigScreen } from "./big-screen.tsx";
import { Offline } from "./controls.tsx";
import { ChangeSettings } from "./host-controls.tsx";
import { Lobby } from "./lobby.tsx";
import { Onlooker } from "./onlooker.tsx";
import { CountdownTile } from "./progress.tsx";
import { Racing } from "./racing.tsx";
import { isFinal } from "./stage.ts";
import { Standings } from "./standings.tsx";
import { useChanging } from "./use-changing.ts";
import { useWakeLock } from "./use-wake-lock.ts";
import type { RaceVisit } from "./visit.ts";

/** `isForRoom` asks for the big screen, which a host with no seat always gets. */
export function RaceScreen({ visit, isForRoom }: { visit: RaceVisit; isForRoom: boolean }): VNode {
  const round = visit.round.value;
  const sequel = visit.sequel.value;
  const { live } = round;
  const race = live.snapshot.value;
  const connection = live.connection.value;
  const me = round.me.value;
  const isBig = isForRoom || round.onlyHosts.value;
  const countdown = useTicking(() => live.secondsUntil(live.snapshot.peek()?.startsAt));
  const changing = useChanging();
  useWakeLock(!!race && !isFinal(race) && (isBig || (round.isIn.value && race.status !== "waiting")));

  if (connection === "gone") return <Message title={text.noSuchRace}>{text.gone}</Message>;
  if (!race || race.latest) {
    return connection === "away" ? (
      <Message title={text.unreached}>{withOutage(text.offlineInPlay, "getRace")}</Message>
    ) : (
      <Message title={text.opening}>{together.oneMoment}</Message>
    );
  }
  const view = { round, race };
  const onSettings = (): void => changing.open(race.id);
  if (changing.round === race.id && race.status === "waiting" && round.isHost.value)
    return <ChangeSettings {...view} onDone={changing.close} />;
  if (isBig) return <BigScreen {...view} countdown={countdown} sequel={sequel} onSettings={onSettings} />;
  if (!me) return <Onlooker {...view} hasBegun={countdown === 0 || race.status === "over"} sequel={sequel} />;
  if (race.status === "waiting") return <Lobby {...view} seat={me.seat} onSettings={onSettings} />;
  if (race.status === "playing" && countdown > 0) {
    return (
      <main class="message">
        {race.rounds > 1 && <p>{text.round(race.round, race.rounds)}</p>}
        <h1>{text.getReady}</h1>
        <CountdownTile seconds={countdown} />
      </main>
    );
  }
  const table = round.table.value;
  const own = table?.session.game.value.status ?? "playing";
  // This device hears of its own last move before the snapshot does.
  if (race.status === "over" || me.status !== "playing" || own !== "playing")
    return <Standings {...view} me={me.status === "playing" ? { ...me, status: own } : me} sequel={sequel} />;
  return table ? (
    <Racing key={race.id} {...view} me={me} {...table} />
  ) : (
    <Page title={text.go}>
      <Offline live={live} />
    </Page>
  );
}
