import type { ReadonlySignal } from "@preact/signals";
import { isPerfect, isWonGamble } from "../../shared/engine/feats.ts";
import { type Game, isMistake } from "../../shared/engine/game.ts";
import { preferences } from "../storage/preferences.ts";
import { type Cue, playSound } from "./sounds.ts";

const BUZZES: Record<Cue, number[]> = {
  good: [8],
  mistake: [30, 40, 30],
  gamble: [12, 40, 24],
  won: [15, 50, 15, 50, 60],
  perfect: [15, 50, 15, 50, 15, 50, 90],
  lost: [120],
};

function cueOf(game: Game): Cue {
  const { moves, status } = game;
  if (status !== "playing") return isPerfect(game) ? "perfect" : status;
  if (isWonGamble(moves, moves.length - 1)) return "gamble";
  return moves.slice(-1).some((move) => isMistake(game.game, move)) ? "mistake" : "good";
}

/** A buzz and a sound for each move that joins the game on screen, as far as the player wants them. */
export function startFeedback(shown: ReadonlySignal<Game | undefined>): void {
  let before: Game | undefined;
  shown.subscribe((game) => {
    if (!game) return;
    const hasMoved = game.id === before?.id && game.moves.length === before.moves.length + 1;
    before = game;
    // A browser refuses both, and logs an error, until the page has been touched.
    if (!hasMoved || !navigator.userActivation?.isActive) return;
    const { haptics, sounds } = preferences.peek();
    if (haptics) navigator.vibrate?.(BUZZES[cueOf(game)]);
    if (sounds) playSound(cueOf(game));
  });
}
