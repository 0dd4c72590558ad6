// Why requests are not getting through.
import { signal } from "@preact/signals";
import type { Operation } from "../../shared/api/operations.ts";

/** `unreached` means no answer, or one from a proxy or a portal, while the device believes that it is online. */
export type Outage = "offline" | "unreached" | "failing" | "quota" | "limited";

/**
 * Matches the Worker's reply when the Durable Objects' quota is used up, and Cloudflare's error 1027 when the
 * Worker's own is.
 */
const OVER_QUOTA = /"daily-quota"|error(\W|code|span)*1027/i;

/** The operations whose last request failed, with the latest first. */
const failed = signal<{ name: Operation; outage: Outage }[]>([]);

export function outageOfSilence(): Outage {
  return globalThis.navigator?.onLine === false ? "offline" : "unreached";
}

/** Classifies a reply with status 429, or 500 and above. */
export function outageOfReply(status: number, body: string): Outage {
  if (OVER_QUOTA.test(body)) return "quota";
  return status === 429 ? "limited" : "failing";
}

export function noteOutcome(name: Operation, outage: Outage | undefined): void {
  const others = failed.peek().filter((each) => each.name !== name);
  if (outage) failed.value = [{ name, outage }, ...others];
  else if (others.length < failed.peek().length) failed.value = others;
}

/**
 * Returns the latest outage among these operations, or among all if none is named. It reads a signal, so a component
 * that calls it renders again.
 */
export function latestOutage(...names: Operation[]): Outage | undefined {
  return failed.value.find(({ name }) => names.length === 0 || names.includes(name))?.outage;
}
