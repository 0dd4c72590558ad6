import { computed, effect } from "@preact/signals";
import { pathOf } from "../../../shared/api/operations.ts";
import { mayBeWiped } from "../../browser/platform.ts";
import { isHidden } from "../../browser/wake.ts";
import { sync } from "../../session/network.ts";
import { notice } from "../../session/notices.ts";
import { backup, link, otherDevices } from "../../storage/queries.ts";
import { LiveSocket } from "../../sync/live-socket.ts";
import { devices as text } from "../../text/messages.ts";
import { hasOffered } from "./codes.ts";

const PING_MS = 15_000;

/** Keeps a socket open to hear the other devices' moves, while this device has a player and the page is visible. */
export function listenToPlayer(): void {
  const path = computed(() => {
    const { players, device } = link.value;
    const [id] = players;
    // A player that serves only as a backup has no other device to hear from.
    const isOnlyBackup =
      mayBeWiped && backup.value.choice === "on" && otherDevices.value === 0 && !hasOffered.value;
    return id && !isOnlyBackup && !isHidden.value && `${pathOf("watchPlayer", { id })}?device=${device}`;
  });
  effect(() => {
    if (!path.value) return undefined;
    const now = sync.syncPlayer;
    const socket = new LiveSocket(path.value, {
      pingMs: PING_MS,
      onMessage: now,
      onPing: (wasAnswered) => wasAnswered || now(),
      onDoubt: now,
    });
    return () => socket.close();
  });

  // Unlinking discards the device's id. Watching that id detects it even if the backup creates a new player at once.
  let linkedAs: string | undefined;
  effect(() => {
    const { device } = link.value;
    if (linkedAs && device !== linkedAs) {
      notice.value = text.unlinked;
      sync.checkMemberships("unlinked");
    }
    linkedAs = otherDevices.value > 0 || device === linkedAs ? device : undefined;
  });
}
