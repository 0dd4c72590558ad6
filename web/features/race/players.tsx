// A race's people, as a phone and the big screen both list them.
import type { VNode } from "preact";
import { type Entrant, everyoneIn, type RacePlayer, type RaceSnapshot } from "../../../shared/people/race.ts";
import { hasTwin } from "../../../shared/people/seat.ts";
import { exactSeconds, figure } from "../../text/format.ts";
import { race as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { Unbroken } from "../../ui/unbroken.tsx";
import { Remove } from "./host-controls.tsx";
import { inOrder, lineLength, medallists, placeOf, tieBreakOf, widthOf } from "./places.ts";
import { ProgressBar } from "./progress.tsx";
import type { RaceView } from "./view.ts";

export function RacerName({ player, race }: { player: Entrant; race: RaceSnapshot }): VNode {
  return <SeatName name={player.name} seat={player.seat} hasTwin={hasTwin(player, everyoneIn(race))} />;
}

/** The big screen shrinks a name to the room that it has, and never cuts it. */
function sizeOf({ name }: Entrant): Record<string, number> {
  return { "--name-width": widthOf(name) };
}

function TieBreak({ player, race }: { player: RacePlayer; race: RaceSnapshot }): VNode | undefined {
  const tie = tieBreakOf(player, race);
  return (
    tie && (
      <small class="tie-break" translate={false}>
        {exactSeconds(tie.seconds, tie.decimals)}
      </small>
    )
  );
}

/** Explains the times that stand beside players who are level. */
export function TieRule({ race }: { race: RaceSnapshot }): VNode | null {
  return race.players.some((player) => tieBreakOf(player, race)) ? (
    <p class="fine tie-rule">{text.tieRule}</p>
  ) : null;
}

export function Arrivals({ round, race }: RaceView): VNode {
  const ownSeat = round.seat.value;
  return (
    <ul class="players" aria-live="polite">
      {race.players.map((player) => (
        <li key={player.seat} style={sizeOf(player)} data-away={player.away || undefined}>
          <RacerName player={player} race={race} />
          <small>
            <LiveText>{text.roles(player.seat === ownSeat, player.seat === race.host, player.away)}</LiveText>
          </small>
          <Remove round={round} race={race} player={player} />
        </li>
      ))}
    </ul>
  );
}

/** Shows progress during a round, and places and points after it. `from` skips the first few players. */
export function Table({ round, race, from = 0 }: RaceView & { from?: number }): VNode {
  const { party, places = 1, rounds, status, latecomers = [] } = race;
  const ownSeat = round.seat.value;
  return (
    <ol class="players standings" aria-label={text.standings} data-stage={status}>
      {inOrder(race)
        .slice(from)
        .map((player) => {
          const { seat, away, points, earned } = player;
          const place = placeOf(player, race);
          return (
            <li
              key={seat}
              style={sizeOf(player)}
              aria-current={seat === ownSeat}
              data-away={away || undefined}
              data-status={player.status}
            >
              {place && (
                <b class={place === 1 && points > 0 ? "rank first" : "rank"} translate={false}>
                  {figure(place)}
                </b>
              )}
              <div>
                <RacerName player={player} race={race} />{" "}
                <small class="roles">
                  <LiveText>{text.roles(seat === ownSeat, !!party && seat === race.host, away)}</LiveText>
                </small>
                <ProgressBar player={player} places={places} />
                <small class="detail">
                  <Unbroken line={text.progress(player, race)} />
                </small>
              </div>
              <span class="race-score">
                {rounds > 1 && (
                  <span class="points" role="img" aria-label={text.points(points, earned)} translate={false}>
                    {!!earned && <small>{text.earned(earned)}</small>}
                    <b>{figure(points)}</b>
                  </span>
                )}
                <TieBreak player={player} race={race} />
              </span>
              {party && <Remove round={round} race={race} player={player} />}
            </li>
          );
        })}
      {latecomers.map((player) => (
        <li
          key={player.seat}
          style={sizeOf(player)}
          aria-current={player.seat === ownSeat}
          data-status="late"
        >
          <div>
            <RacerName player={player} race={race} /> <small>{text.fromNextRound}</small>
          </div>
          <Remove round={round} race={race} player={player} />
        </li>
      ))}
    </ol>
  );
}

export function Podium({ race }: { race: RaceSnapshot }): VNode {
  return (
    <ol class="podium" aria-label={text.podium}>
      {medallists(race).map((player) => (
        <li
          key={player.seat}
          data-place={placeOf(player, race)}
          style={{ "--letters": lineLength(player.name) }}
        >
          <RacerName player={player} race={race} />
          <div>
            <b>{figure(placeOf(player, race) ?? 1)}</b>{" "}
            <small>{race.rounds > 1 ? text.points(player.points) : text.feat(player)}</small>
            <TieBreak player={player} race={race} />
          </div>
        </li>
      ))}
    </ol>
  );
}
