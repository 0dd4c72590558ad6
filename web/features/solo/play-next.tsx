import type { ReadonlySignal } from "@preact/signals";
import { dealtLanguage } from "../../../shared/games/dealers.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import { dailyPath } from "../../../shared/links/daily-path.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { go, showGame } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { dealGame } from "../../session/dealing.ts";
import { notice, showQuietLine } from "../../session/notices.ts";
import { preferences, wordLanguage } from "../../storage/preferences.ts";
import type { GameRecord } from "../../storage/records.ts";
import { day, solo as text } from "../../text/messages.ts";
import { openDaily } from "./choose-game.ts";

/** Opens today's daily at the game's undated address, so that this tab shows the new daily tomorrow. */
export async function playDaily(game: GameName, words: Language = wordLanguage.peek()): Promise<void> {
  const language = dealtLanguage(game, words);
  const hasStayed = watchStaying();
  const found =
    words === wordLanguage.peek() ? await openDaily(game, today.peek()).catch(() => undefined) : undefined;
  if (!hasStayed()) return;
  if (found?.ok) showGame(found.record);
  // The dated address can open another language's daily, and can say why a daily failed to open.
  else go(dailyPath(game, language, today.peek()));
}

const beingDealt = new Set<GameName>();

export async function playAnother(game: GameName): Promise<void> {
  // The pack may take a while to download, and more taps meanwhile must not deal more games.
  if (beingDealt.has(game)) return;
  beingDealt.add(game);
  const hasStayed = watchStaying();
  try {
    const record = await dealGame(game);
    if (hasStayed()) showGame(record, true);
  } catch {
    notice.value = text.wordsMissing;
  } finally {
    beingDealt.delete(game);
  }
}

/** Offers the new daily at midnight, on a screen with no open game. An open game's heading offers it by itself. */
export function announceNewDay(shown: ReadonlySignal<GameRecord | undefined>): void {
  let known = today.peek();
  today.subscribe((date) => {
    if (date > known && !shown.peek())
      showQuietLine(
        <span>
          {day.newDailies}{" "}
          <button type="button" class="in-line" onClick={() => playDaily(preferences.peek().lastGame)}>
            {text.todaysDaily}
          </button>
        </span>,
      );
    known = date;
  });
}
