import type { VNode } from "preact";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import type { RacePlayer } from "../../../shared/people/race.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { ClueOrMeaning } from "../../play/result.tsx";
import { clockTime, figure } from "../../text/format.ts";
import { race as text } from "../../text/messages.ts";
import { Example } from "../../ui/example.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { useTicking } from "../../ui/use-ticking.ts";
import type { LiveRace } from "./live.ts";
import type { RaceView } from "./view.ts";

export function ProgressBar({ player, places }: { player: RacePlayer; places: number }): VNode {
  return (
    <span class="progress" data-status={player.status}>
      <i style={{ scale: `${player.filled / places} 1` }} />
    </span>
  );
}

function Clock({
  live,
  until,
  say,
}: {
  live: LiveRace;
  until: string | undefined;
  say(seconds: number): string;
}): VNode {
  const seconds = useTicking(() => live.secondsUntil(until));
  return (
    <time>
      <LiveText>{say(seconds)}</LiveText>
    </time>
  );
}

/** Shows the time left in this round, or until the next one. */
export function TimeLeft({ round: { live }, race }: RaceView): VNode | null {
  const { status, endsAt, nextAt, seconds: limit } = race;
  if (status === "playing")
    return (
      <Clock live={live} until={endsAt} say={(left) => text.timeLeft(clockTime(Math.min(left, limit)))} />
    );
  return nextAt ? <Clock live={live} until={nextAt} say={text.nextRoundIn} /> : null;
}

export function CountdownTile({ seconds }: { seconds: number }): VNode {
  return (
    <div role="status">
      <span class="tile starting" key={seconds}>
        {figure(seconds)}
      </span>
    </div>
  );
}

export function RoundWord({ puzzle }: { puzzle: Puzzle }): VNode {
  const word = rulesOf(puzzle.game).solution(puzzle);
  return (
    <div class="race-word" key={word} style={{ "--letters": word.length }}>
      <Example letters={capitals(word, puzzle.language)} language={puzzle.language} />
      {"written" in puzzle && (
        <p class="as-written" lang={puzzle.language} translate={false}>
          {puzzle.written}
        </p>
      )}
      <ClueOrMeaning puzzle={puzzle} />
    </div>
  );
}
