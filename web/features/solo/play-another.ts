import type { GameName } from "../../../shared/games/registry.ts";
import { showGame } from "../../navigation/navigation.ts";
import { dealGame } from "../../session/dealing.ts";
import { notice } from "../../session/notices.ts";
import { solo as text } from "../../text/messages.ts";

let isDealing = false;

export async function playAnother(game: GameName): Promise<void> {
  // The pack may take a while to arrive, and asking again meanwhile is still one game.
  if (isDealing) return;
  isDealing = true;
  try {
    showGame(await dealGame(game), true);
  } catch {
    notice.value = text.wordsMissing;
  } finally {
    isDealing = false;
  }
}
