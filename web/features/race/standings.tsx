import type { VNode } from "preact";
import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { useRemark } from "../../play/commentary.tsx";
import type { Session } from "../../session/session.ts";
import { race as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import { leave, playAgain } from "./actions.ts";
import { Ask, Offline } from "./controls.tsx";
import { ClosedDoor, EndRound } from "./host-controls.tsx";
import { hasScores, placeOf } from "./places.ts";
import { Podium, Table, TieRule } from "./players.tsx";
import { RoundWord, TimeLeft } from "./progress.tsx";
import type { RoundVisit } from "./round-visit.ts";
import { isFinal } from "./stage.ts";
import type { RaceView } from "./view.ts";

type SequelProps = RaceView & { sequel: RoundVisit | undefined };

function titleOf(race: RaceSnapshot, me: RacePlayer): string {
  const { status, rounds, round, players, endedEarly } = race;
  if (status !== "over") return text.finished[me.status];
  if (rounds > 1 && isFinal(race)) return me.standing === 1 && me.points > 0 ? text.youWon : text.isOver;
  if (me.cutOff) return endedEarly ? text.wasEnded : text.timeRanOut;
  if (!players.some((player) => player.status === "won")) return text.nobodySolved;
  if (rounds > 1) return me.rank === 1 ? text.youWonRound(round) : text.finished[me.status];
  return me.rank === 1 ? text.youWon : text.isOver;
}

/** A player's screen once they have finished: the others' progress, and then the word and the places. */
export function Standings({ sequel, me, ...view }: SequelProps & { me: RacePlayer }): VNode {
  const { round, race } = view;
  const session = round.table.value?.session;
  const { points } = me;
  const place = placeOf(me, race);
  // The title and the podium already announce the winner.
  const isWinner = place === 1 && isFinal(race);
  return (
    <Page title={titleOf(race, me)}>
      {race.party && place && hasScores(race) && !isWinner && (
        <p class="own-standing">
          <LiveText>{text.ownStanding(place, race.players.length, points)}</LiveText>
        </p>
      )}
      {session && !me.cutOff && <LastRemark session={session} />}
      <Offline live={round.live} />
      <RoundReport {...view} />
      {race.closed && round.isHost.value && <ClosedDoor {...view} />}
      {race.party && !isFinal(race) && <LeaveParty {...view} />}
      <div class="in-reach buttons">
        <EndRound {...view} />
        {isFinal(race) && (
          <>
            {race.party && <NextGame {...view} />}
            <a class="button" href="/" onClick={() => (round.isLeaving = true)}>
              {text.playSolo}
            </a>
            <Rematch {...view} sequel={sequel} />
          </>
        )}
      </div>
    </Page>
  );
}

export function LeaveParty({ round }: RaceView): VNode {
  return (
    <Confirm
      label={text.leaveParty}
      question={text.leaveQuestion}
      answer={text.leave}
      attempt={() => leave(round)}
    />
  );
}

/** Says who can start a party's next game. The host sees it only when standing in for the race's creator. */
function NextGame({ round, race }: RaceView): VNode | null {
  const isHost = round.isHost.value;
  if (isHost && !race.standIn) return null;
  return (
    <p class="fine" role="status" key={isHost}>
      {isHost ? text.standingIn : text.hostMayPlayAgain}
    </p>
  );
}

export function RoundReport(view: RaceView): VNode {
  const { race } = view;
  const { puzzle, rounds, status } = race;
  return (
    <>
      {race.party && isFinal(race) && <Podium race={race} />}
      {!isFinal(race) && (
        <p>
          <LiveText>{`${rounds > 1 ? text.round(race.round, rounds) : text.waitingForOthers} · `}</LiveText>
          <TimeLeft {...view} />
        </p>
      )}
      {puzzle && <RoundWord puzzle={puzzle} />}
      <Table key={status} {...view} />
      <TieRule race={race} />
    </>
  );
}

/**
 * Only the host starts a party's next game. Any player can start a plain race's rematch, or join it before it
 * begins.
 */
export function Rematch({ round, race, sequel }: SequelProps): VNode | null {
  const attempt = (): Promise<string | undefined> => playAgain(round);
  if (race.party)
    return round.isHost.value ? <Ask isPrimary label={text.playAgain} attempt={attempt} /> : null;
  const next = sequel?.live.snapshot.value;
  const isClosed = !!next && (next.status !== "waiting" || next.players.length >= next.seats);
  const label = !sequel
    ? text.rematch
    : isClosed && !sequel.isIn.value
      ? text.watchRematch
      : text.joinRematch;
  if (round.me.value && !isClosed) return <Ask key={label} isPrimary label={label} attempt={attempt} />;
  return sequel ? (
    <a key={label} class="button primary" href={`/races/${sequel.id}`}>
      {label}
    </a>
  ) : null;
}

/** Shows the session's last remark, such as input that was not played, now that the board has gone. */
function LastRemark({ session }: { session: Session }): VNode {
  return (
    <p class="fine report" role="status">
      <LiveText>{useRemark(session)}</LiveText>
    </p>
  );
}
