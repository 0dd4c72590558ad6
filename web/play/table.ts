import { computed, signal } from "@preact/signals";
import type { Move } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import type { GameRecord } from "../storage/record.ts";

export interface Table {
  game: Game;
  /** An open game's record. A sealed game has none. */
  record?: GameRecord | undefined;
  /** Gives the game after the move, if the device can judge it. */
  onMove(move: Move): Game | undefined;
}

/** The game on screen, for the sheets that open over it. */
export const table = signal<Table | undefined>(undefined);

export const shownGame = computed(() => table.value?.game.game);
