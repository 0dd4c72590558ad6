import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import type { Table } from "../../boards/contract.ts";
import { GiveUpButton } from "../../play/actions.tsx";
import { lockOf } from "../../play/lock.tsx";
import { Indicator, Play } from "../../play/play.tsx";
import type { SealedSession } from "../../session/sealed-session.ts";
import { sealed, race as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { shieldScreen } from "../../ui/shield.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { beginsAlike, livePlace, nearestRivals } from "./places.ts";
import { RacerName } from "./players.tsx";
import { ProgressBar, TimeLeft } from "./progress.tsx";
import type { RaceView } from "./view.ts";

/** How long a player may go on tapping before they see that their board has gone. */
const STRAY_TAPS_MS = 1500;

const ACTIONS = (
  <div class="actions">
    <GiveUpButton />
  </div>
);

/** A seated player's board, under their place and their rivals' progress. */
export function Racing({
  round,
  race,
  me,
  session,
  board,
}: RaceView & Table<SealedSession> & { me: RacePlayer }): VNode {
  const { players, rounds } = race;
  useLayoutEffect(() => () => shieldScreen(STRAY_TAPS_MS), []);
  const isAway = round.live.connection.value !== "here" || session.connection.value === "away";
  const line = withOutage(text.offlineInPlay, "getRace", "getRaceGame", "playRaceMoves");
  const offline = session.pending.value ? sealed.withWaitingMove(line) : line;
  const cover = lockOf(session);
  const rivals = nearestRivals(me, players);
  const isCrowded = rivals.length + 1 < players.length;
  const state = isCrowded ? text.place(livePlace(me, players), players.length) : text.live;
  return (
    <Play
      session={session}
      board={board}
      alert={isAway ? offline : undefined}
      actions={ACTIONS}
      cover={cover}
      heading={
        <>
          <span>
            {rounds > 1 ? text.briefRound(race.round, rounds) : text.race} ·{" "}
            <TimeLeft round={round} race={race} />
          </span>
          <Indicator icon={isCrowded && !isAway && !cover ? icons.flag : icons.cloud}>
            {isAway ? text.notLive : cover ? sealed.states.waiting : state}
          </Indicator>
          <ul class="rivals" aria-label={text.rivals}>
            {rivals.map((player) => (
              <Rival key={player.seat} player={player} race={race} isAlike={beginsAlike(player, rivals)} />
            ))}
          </ul>
        </>
      }
    />
  );
}

interface RivalProps {
  player: RacePlayer;
  race: RaceSnapshot;
  /** Set when another's name would look the same if both were cut. */
  isAlike: boolean;
}

function Rival({ player, race, isAlike }: RivalProps): VNode {
  const { status, away, mistakes } = player;
  return (
    <li data-away={away || undefined}>
      {isAlike ? (
        <SeatName name={player.name} seat={player.seat} hasTwin />
      ) : (
        <RacerName player={player} race={race} />
      )}
      <span class="spoken">
        <LiveText>{`: ${text.progress(player, race)}`}</LiveText>
      </span>
      {status !== "playing" ? (
        <Icon path={status === "won" ? icons.check : icons.close} />
      ) : away ? (
        <small key="away">{text.away}</small>
      ) : (
        <small aria-hidden="true" translate={false}>
          {mistakes > 0 && `−${mistakes}`}
        </small>
      )}
      <ProgressBar player={player} places={race.places ?? 1} />
    </li>
  );
}
