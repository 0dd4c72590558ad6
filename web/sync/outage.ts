// Why requests are not getting through.
import { signal } from "@preact/signals";
import type { Operation } from "../../shared/api/operations.ts";

/** `unreached` is silence, or an answer from something on the way, while the device believes that it is online. */
export type Outage = "offline" | "unreached" | "failing" | "quota" | "limited";

/** The Worker's reason for a quota of its objects, and Cloudflare's own error for the Worker's. */
const OVER_QUOTA = /"daily-quota"|error(\W|code|span)*1027/i;

/** The operations whose last request failed, with the latest first. */
const failed = signal<{ name: Operation; outage: Outage }[]>([]);

export function outageOfSilence(): Outage {
  return globalThis.navigator?.onLine === false ? "offline" : "unreached";
}

/** For a reply of 429, or of 500 and above. */
export function outageOfReply(status: number, body: string): Outage {
  if (OVER_QUOTA.test(body)) return "quota";
  return status === 429 ? "limited" : "failing";
}

export function noteOutcome(name: Operation, outage: Outage | undefined): void {
  const others = failed.peek().filter((each) => each.name !== name);
  if (outage) failed.value = [{ name, outage }, ...others];
  else if (others.length < failed.peek().length) failed.value = others;
}

/** What last stopped one of these operations, or any if none is named. A component that asks follows it. */
export function latestOutage(...names: Operation[]): Outage | undefined {
  return failed.value.find(({ name }) => names.length === 0 || names.includes(name))?.outage;
}
