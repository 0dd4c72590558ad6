import { signal } from "@preact/signals";
import { notice } from "./device.ts";

/** All that the first move does not need. It loads once a screen is up. */
export const later = signal<typeof import("./later.ts") | undefined>(undefined);

export async function loadLater(): Promise<void> {
  try {
    later.value = await import("./later.ts");
    later.value.startBackgroundWork();
  } catch {
    notice.value = "Part of the app did not download. Reload when you are online.";
  }
}
