import { isInstalled, isIos } from "../../browser/platform.ts";
import { showQuietLine } from "../../session/notices.ts";
import { database } from "../../storage/device.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { link } from "../../storage/queries.ts";
import { install as text, together } from "../../text/messages.ts";

/** Asks the browser for persistent storage. Firefox prompts the player, so this waits until a game has ended. */
export function guardHistory(): void {
  if (preferences.peek().askedToPersist) return;
  prefer({ askedToPersist: true });
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * Offers to bring games from Safari into the installed iOS app, at each launch until it has one. Throws
 * `Unreadable`.
 */
export async function offerToBringIn(): Promise<void> {
  if (!isIos || !isInstalled || (await link.current()).players.length > 0) return;
  const played = await database.read((transaction) =>
    transaction.keys("games", { index: "played", limit: 1 }),
  );
  if (played.length > 0) return;
  const offer = (
    <a class="in-line" href="/join">
      {together.enterCode}
    </a>
  );
  showQuietLine(<span>{text.playedInSafari(offer)}</span>);
}
