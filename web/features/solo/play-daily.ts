import { dealtLanguage } from "../../../shared/games/dealers.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { dailyPath } from "../../navigation/address.ts";
import { go, showGame } from "../../navigation/navigation.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import { openDaily } from "./choose-game.ts";

/** Today's daily, at the game's undated address, so that this tab opens on a new one tomorrow. */
export async function playDaily(game: GameName, words: Language = wordLanguage.peek()): Promise<void> {
  const language = dealtLanguage(game, words);
  const found =
    words === wordLanguage.peek() ? await openDaily(game, today.peek()).catch(() => undefined) : undefined;
  if (found?.ok) showGame(found.record);
  // Its own address shows another language's, and says what went wrong.
  else go(dailyPath(game, language, today.peek()));
}
