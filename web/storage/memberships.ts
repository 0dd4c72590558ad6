// What the device keeps of its player and its groups.
import { computed } from "@preact/signals";
import { NO_PLACES } from "./class-places.ts";
import { NO_GROUPS } from "./group-cache.ts";
import { NO_SEATS } from "./group-seats.ts";
import { NO_LINK } from "./link.ts";
import { Stored } from "./stored.ts";

export const link = new Stored("-link", NO_LINK);
export const groupSeats = new Stored("-group-seats", NO_SEATS);
export const classPlaces = new Stored("-class-places", NO_PLACES);
export const groupCache = new Stored("-groups", NO_GROUPS);

/** None while the device has only shown a code. */
export const otherDevices = computed(() => Math.max(0, (link.value.devices ?? 0) - 1));
