import type { Puzzle } from "../../shared/engine/model.ts";
import type { Level } from "../../shared/engine/rules.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { takeFromPreferences } from "./migration.ts";
import { Stored } from "./stored.ts";

interface DealtAhead {
  level: Level;
  puzzle: Puzzle;
}

type ByGame = Partial<Record<GameName, DealtAhead>>;

/** For each game, the puzzle that comes next. */
export const upcoming = new Stored<{ format: 1; games: ByGame }>("-upcoming", { format: 1, games: {} });

export function keepUpcoming(game: GameName, dealt: DealtAhead | undefined): void {
  upcoming.update((stored) => ({ ...stored, games: { ...stored.games, [game]: dealt } }));
}

takeFromPreferences("upcoming", (moved: ByGame) =>
  upcoming.update((stored) => ({ ...stored, games: { ...moved, ...stored.games } })),
);
