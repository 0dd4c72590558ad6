import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { addDays } from "../../shared/dates.ts";
import type { GameName } from "../../shared/games/registry.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { today } from "../browser/clock.ts";
import { onWake } from "../browser/wake.ts";
import type { GameRecord } from "../storage/record.ts";
import { streaksOf } from "../storage/stats.ts";
import { Unreadable } from "../storage/unreadable.ts";
import { library, onWrittenElsewhere } from "./device.ts";

const recent = signal<
  { game: GameName; language: Language; dailies: GameRecord[] | "unreadable" } | undefined
>(undefined);

/** Reads back only as far as the streak could reach. */
async function readRecent(game: GameName, language: Language, date: string): Promise<GameRecord[]> {
  for (let days = 16; ; days *= 4) {
    const dailies = await library.find({ game, language, from: addDays(date, -days), to: addDays(date, 2) });
    // From the day before yesterday, since the two after it may yet be won.
    const { bestStreak } = streaksOf(dailies, game, date);
    if (bestStreak < days - 1) return dailies;
  }
}

/** Keeps the latest dailies at hand while one is on screen, so that its ending shows the streak at once. */
export function followDailies(shown: ReadonlySignal<GameRecord | undefined>): void {
  const game = computed(() => shown.value?.date && shown.value.puzzle.game);
  const words = computed(() => shown.value?.puzzle.language);
  const stale = signal(0);
  const reread = (): number => stale.value++;
  library.subscribe(
    ({ written }) => written.some(({ id, date }) => date && id !== shown.peek()?.id) && reread(),
  );
  onWrittenElsewhere(reread);
  onWake(reread);
  computed(() => shown.value?.id).subscribe(reread);
  effect(() => {
    const [name, language, date, turn] = [game.value, words.value, today.value, stale.value];
    if (!name || !language) return;
    void readRecent(name, language, date)
      .catch((error) => (error instanceof Unreadable ? ("unreadable" as const) : Promise.reject(error)))
      .then((dailies) => {
        if (turn === stale.peek()) recent.value = { game: name, language, dailies };
      });
  });
}

/** The streak of that daily's game, once it is known. A component that asks follows it. */
export function streakWith(record: GameRecord): number | "unreadable" | undefined {
  const { game, language, dailies } = recent.value ?? {};
  if (game !== record.puzzle.game || language !== record.puzzle.language || !Array.isArray(dailies))
    return dailies === "unreadable" ? dailies : undefined;
  const all = [...dailies.filter(({ id }) => id !== record.id), record];
  return streaksOf(all, game, today.value).currentStreak;
}

/** Throws `Unreadable`. */
export async function readStreak(game: GameName, language: Language, date: string): Promise<number> {
  return streaksOf(await readRecent(game, language, date), game, date).currentStreak;
}
