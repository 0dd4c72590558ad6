// A race's people, as a phone and the big screen both list them.
import type { VNode } from "preact";
import type { RacePlayer, RaceSnapshot } from "../../../shared/people/race.ts";
import { hasTwin } from "../../../shared/people/seat.ts";
import { figure } from "../../text/format.ts";
import { race as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { Remove } from "./host-controls.tsx";
import { inOrder, lineLength, medallists, placeOf } from "./places.ts";
import { ProgressBar } from "./progress.tsx";
import { everyoneIn } from "./stage.ts";
import type { RaceView } from "./view.ts";

export function RacerName({ player, race }: { player: RacePlayer; race: RaceSnapshot }): VNode {
  return <SeatName name={player.name} seat={player.seat} hasTwin={hasTwin(player, everyoneIn(race))} />;
}

export function Arrivals({ round, race }: RaceView): VNode {
  const me = round.me.value;
  return (
    <ul class="players" aria-live="polite">
      {race.players.map((player) => (
        <li key={player.seat} data-away={player.away || undefined}>
          <RacerName player={player} race={race} />
          <small>
            <LiveText>
              {text.roles(player.seat === me?.seat, player.seat === race.host, player.away)}
            </LiveText>
          </small>
          <Remove round={round} race={race} player={player} />
        </li>
      ))}
    </ul>
  );
}

/** Progress while the round is on, and then places and points. `from` leaves out the first few. */
export function Table({ round, race, from = 0 }: RaceView & { from?: number }): VNode {
  const { party, places = 1, rounds, status } = race;
  const me = round.me.value;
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
              aria-current={seat === me?.seat}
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
                  <LiveText>{text.roles(seat === me?.seat, !!party && seat === race.host, away)}</LiveText>
                </small>
                <ProgressBar player={player} places={places} />
                <small class="detail">
                  <LiveText>{text.progress(player, race)}</LiveText>
                </small>
              </div>
              {rounds > 1 && (
                <span class="points" role="img" aria-label={text.points(points, earned)} translate={false}>
                  {!!earned && <small>{text.earned(earned)}</small>}
                  <b>{figure(points)}</b>
                </span>
              )}
              {party && <Remove round={round} race={race} player={player} />}
            </li>
          );
        })}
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
          </div>
        </li>
      ))}
    </ol>
  );
}
