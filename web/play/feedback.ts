import type { ReadonlySignal } from "@preact/signals";
import { type Game, isMistake, isPerfect, isWonGamble } from "../../shared/engine/game.ts";
import { movesByWord } from "../../shared/games/climb/steps.ts";
import { preferences } from "../storage/preferences.ts";

type Cue = "good" | "mistake" | "gamble" | "step" | "won" | "perfect" | "lost";

/** In semitones above middle C. */
const TUNES: Record<Cue, number[]> = {
  good: [12],
  mistake: [-3, -6],
  gamble: [12, 19],
  step: [7, 12, 16],
  won: [7, 12, 16, 19],
  perfect: [7, 12, 16, 19, 24, 28],
  lost: [4, 0, -5],
};

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.08;
const SECONDS = { step: 0.09, attack: 0.008, ring: 0.3 };

let audio: AudioContext | undefined;

/** A few soft notes, like a wooden chime. It has to follow a tap or a key. */
export function playSound(cue: Cue): void {
  audio ??= new AudioContext();
  // A phone suspends it with the app. Without sound the game goes on all the same.
  audio.resume().catch(() => {});
  for (const [index, semitones] of TUNES[cue].entries()) {
    const start = audio.currentTime + index * SECONDS.step;
    const note = new OscillatorNode(audio, {
      type: "triangle",
      frequency: MIDDLE_C_HZ * 2 ** (semitones / 12),
    });
    const level = new GainNode(audio, { gain: 0 });
    level.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + SECONDS.attack)
      .exponentialRampToValueAtTime(0.0001, start + SECONDS.ring);
    note.connect(level).connect(audio.destination);
    note.start(start);
    note.stop(start + SECONDS.ring);
  }
}

const BUZZES: Record<Cue, number[]> = {
  good: [8],
  mistake: [30, 40, 30],
  gamble: [12, 40, 24],
  step: [15, 50, 30],
  won: [15, 50, 15, 50, 60],
  perfect: [15, 50, 15, 50, 15, 50, 90],
  lost: [120],
};

function cueOf(game: Game): Cue {
  const { status } = game;
  if (status !== "playing") return isPerfect(game) ? "perfect" : status;
  const moves = movesByWord(game).at(-1) ?? [];
  // The move has brought a climb's next word.
  if (moves.length === 0) return "step";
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
