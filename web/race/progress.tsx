import type { VNode } from "preact";
import type { RacePlayer } from "../../shared/race.ts";
import { count } from "../ui/wording.ts";
import { useTicking } from "./controls.tsx";
import type { LiveRace } from "./live.ts";

export function describeProgress({ status, filled, mistakes }: RacePlayer, places: number): string {
  const state = { won: "Solved", lost: `Out at ${filled} of ${places}`, playing: `${filled} of ${places}` }[
    status
  ];
  return `${state} · ${count(mistakes, "mistake")}`;
}

export function ProgressBar({ player, places }: { player: RacePlayer; places: number }): VNode {
  return (
    <span class="progress" data-status={player.status}>
      <i style={{ scale: `${player.filled / places} 1` }} />
    </span>
  );
}

export function TimeLeft({ live, endsAt }: { live: LiveRace; endsAt: string | undefined }): VNode {
  const seconds = useTicking(() => live.secondsUntil(endsAt));
  return <time>{`${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")} left`}</time>;
}
