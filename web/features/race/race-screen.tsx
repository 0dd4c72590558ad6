import "./race.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { race as text, together } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import { Page } from "../../ui/page.tsx";
import { shieldScreen } from "../../ui/shield.tsx";
import { useTicking } from "../../ui/use-ticking.ts";
import { withOutage } from "../../widgets/outage.ts";
import { BigScreen } from "./big-screen.tsx";
import { Offline } from "./controls.tsx";
import { ChangeSettings } from "./host-controls.tsx";
import { LastGame } from "./last-game.tsx";
import { Lobby } from "./lobby.tsx";
import { Onlooker } from "./onlooker.tsx";
import { CountdownTile } from "./progress.tsx";
import { Racing } from "./racing.tsx";
import { isFinal } from "./stage.ts";
import { Standings } from "./standings.tsx";
import { usePanel } from "./use-panel.ts";
import { useWakeLock } from "./use-wake-lock.ts";
import type { RaceVisit } from "./visit.ts";

/**
 * Taps are ignored for this long after a change of stage. That catches a tap in progress, and is shorter than
 * a countdown.
 */
const NEW_STAGE_MS = 700;

interface RaceScreenProps {
  visit: RaceVisit;
  /** Asks for the big screen, which a host with no seat always gets. */
  isForRoom: boolean;
}

export function RaceScreen(props: RaceScreenProps): VNode {
  useStageShield(props.visit);
  return <Stage {...props} />;
}

/**
 * Briefly ignores taps when the buttons change unprompted: a round begins or ends, a seat is lost, or the
 * host changes.
 */
function useStageShield(visit: RaceVisit): void {
  const { isIn, isHost, live } = visit.round.value;
  const race = live.snapshot.value;
  // A board is never shielded, since it must not lose a tap. `Racing` shields whatever replaces the board.
  const isInPlay = race?.status === "playing" && live.millisecondsUntil(race.startsAt) < NEW_STAGE_MS;
  const stage = race && [race.id, race.status, isIn.value, isHost.value].join();
  const shown = useRef(stage);
  useLayoutEffect(() => {
    if (shown.current && shown.current !== stage && !(isInPlay && isIn.value)) shieldScreen(NEW_STAGE_MS);
    shown.current = stage;
  }, [stage]);
}

function Stage({ visit, isForRoom }: RaceScreenProps): VNode {
  const round = visit.round.value;
  const sequel = visit.sequel.value;
  const { live } = round;
  const race = live.snapshot.value;
  const connection = live.connection.value;
  const me = round.me.value;
  const isBig = isForRoom || round.onlyHosts.value;
  const countdown = useTicking(() => live.secondsUntil(live.snapshot.peek()?.startsAt));
  const panel = usePanel(round.id);
  useWakeLock(!!race && !isFinal(race) && connection !== "gone");

  if (connection === "gone") return <Message title={text.noSuchRace}>{text.gone}</Message>;
  if (!race || race.latest) {
    return connection === "away" ? (
      <Message title={text.unreached}>{withOutage(text.offlineInPlay, "getRace")}</Message>
    ) : (
      <Message title={text.opening}>{together.oneMoment}</Message>
    );
  }
  const view = { round, race };
  const shown = race.status === "waiting" && panel.shown;
  if (shown === "settings" && round.isHost.value) return <ChangeSettings {...view} onDone={panel.close} />;
  if (shown === "last-game") return <LastGame {...view} onDone={panel.close} />;
  if (isBig) return <BigScreen {...view} countdown={countdown} sequel={sequel} onPanel={panel.open} />;
  if (!me) return <Onlooker {...view} hasBegun={countdown === 0 || race.status === "over"} sequel={sequel} />;
  if (race.status === "waiting") return <Lobby {...view} onPanel={panel.open} />;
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
