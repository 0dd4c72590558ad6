import { dateAt } from "../../shared/dates.ts";

/** A daily's date as a request gives it, where `today` stands for the date in UTC. */
export function resolveToday<Given extends string | undefined>(date: Given): Given | string {
  return date === "today" ? dateAt(Date.now(), 0) : date;
}
