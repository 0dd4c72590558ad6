import type { VNode } from "preact";
import { rulesOf } from "../../shared/registry.ts";
import { go } from "../app/navigation.ts";
import { api } from "../app/network.ts";
import { Example } from "../boards/example.tsx";
import { Meaning } from "../play/meaning.tsx";
import { Link } from "../ui/link.tsx";
import { Page } from "../ui/page.tsx";
import { capitals } from "../ui/wording.ts";
import { PAUSED, useRequest } from "./controls.tsx";
import { describeProgress, ProgressBar, TimeLeft } from "./progress.tsx";
import type { RaceProps } from "./race-screen.tsx";
import { failureOf, keepSeat } from "./seats.ts";

function titleOf({ race, me }: RaceProps): string {
  if (race.status !== "over")
    return me ? { won: "Solved", lost: "You are out", playing: "Finished" }[me.status] : "The race is on";
  if (!race.players.some(({ status }) => status === "won")) return "Nobody solved it";
  return me?.rank === 1 ? "You won the race" : "The race is over";
}

/** Everyone's progress for a watcher or a player who has finished, and at the end the ranks and the word. */
export function Standings(props: RaceProps): VNode {
  const { live, race, me, token } = props;
  const { id, puzzle, next, places = 1 } = race;
  const { run, error } = useRequest();
  const players = race.players.toSorted((one, other) => (one.rank ?? 0) - (other.rank ?? 0));

  const rematch = async (): Promise<string | undefined> => {
    const reply = await api<{ id: string; seat: number }>("POST", `/races/${id}/rematch`, undefined, token);
    if (reply.kind === "ok" && token) keepSeat(reply.body.id, { token, seat: reply.body.seat });
    // One that has started without this player can still be watched.
    const destination = reply.kind === "ok" ? reply.body.id : reply.kind === "refused" && next;
    if (!destination) return failureOf(reply);
    go(`/races/${destination}`, { replace: true });
    return undefined;
  };

  return (
    <Page title={titleOf(props)}>
      {puzzle ? (
        <div class="race-word">
          <Example letters={capitals(rulesOf(puzzle.game).solution(puzzle), puzzle.language)} />
          <Meaning game={{ puzzle }} />
        </div>
      ) : (
        <p>
          {me ? "Waiting for the others" : "You are watching, and can join the rematch"} ·{" "}
          <TimeLeft live={live} endsAt={race.endsAt} />
        </p>
      )}
      {live.connection.value === "away" && <p role="alert">{PAUSED}</p>}
      <ol class="players standings" aria-label="Standings">
        {players.map((player) => (
          <li key={player.seat} aria-current={player.seat === me?.seat}>
            {player.rank && <b class={player.rank === 1 ? "rank first" : "rank"}>{player.rank}</b>}
            <div>
              <bdi>{player.name}</bdi> <small>{player.seat === me?.seat && "you"}</small>
              <ProgressBar player={player} places={places} />
              <small>{describeProgress(player, places)}</small>
            </div>
          </li>
        ))}
      </ol>
      {error}
      {puzzle && (
        <div class="buttons">
          <Link class="button" href="/">
            Play solo
          </Link>
          {me ? (
            <button type="button" class="button primary" onClick={() => run(rematch)}>
              {next ? "Join the rematch" : "Rematch"}
            </button>
          ) : (
            next && (
              <Link class="button primary" href={`/races/${next}`}>
                Join the rematch
              </Link>
            )
          )}
        </div>
      )}
      {puzzle && !me && !next && <p class="fine">If they start a rematch, you can join it from here.</p>}
    </Page>
  );
}
