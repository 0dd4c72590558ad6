import { Stored } from "../storage/stored.ts";
import { type StoredSummary, Summary } from "../storage/summary.ts";
import { hearEveryChange, library } from "./device.ts";

export const summary = new Summary(library, new Stored<StoredSummary>("-summary", { format: 1 }));
hearEveryChange((change) => summary.take(change));
