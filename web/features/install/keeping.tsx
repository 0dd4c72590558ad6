import { isInstalled, isIos, mayBeWiped } from "../../browser/platform.ts";
import { openSheet } from "../../navigation/navigation.ts";
import { library } from "../../session/device.ts";
import { showQuietLine } from "../../session/quiet-line.ts";
import { link, otherDevices } from "../../storage/memberships.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { pagesOf } from "../../storage/reads.ts";
import { install as text, together } from "../../text/messages.ts";

/** For when a game has ended, and there is something to keep. Firefox asks the player, so not before. */
export function guardHistory(): void {
  const { askedToPersist, toldAboutWipe } = preferences.peek();
  if (mayBeWiped && !toldAboutWipe && otherDevices.peek() === 0) {
    const offer = (
      <button type="button" class="in-line" onClick={() => openSheet("devices")}>
        {text.keepThem}
      </button>
    );
    showQuietLine(<span>{text.wipeNotice(offer)}</span>, () => prefer({ toldAboutWipe: true }));
  }
  if (askedToPersist) return;
  prefer({ askedToPersist: true });
  navigator.storage?.persist?.().catch(() => {});
}

/** In the installed iOS app, at each launch until it has a game. Throws `Unreadable`. */
export async function offerToBringIn(): Promise<void> {
  if (!isIos || !isInstalled || link.peek().players.length > 0) return;
  for await (const page of pagesOf(library)) if (page.some(({ moves }) => moves.length > 0)) return;
  const offer = (
    <a class="in-line" href="/join">
      {together.enterCode}
    </a>
  );
  showQuietLine(<span>{text.playedInSafari(offer)}</span>);
}
