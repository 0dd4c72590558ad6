import type { GroupTable } from "../../shared/people/group.ts";

/** How many groups a player may be in. */
export const MAX_GROUPS = 30;
const MAX_TABLES = MAX_GROUPS + 10;

/** What this device knows of groups, beside its seats. Losing it loses nothing. */
export interface GroupCache {
  format: 1;
  /** The last that was seen of each, the latest first. */
  tables: GroupTable[];
  /** By a seat's token, the recent dailies that its group has had. */
  sent: Record<string, string[]>;
  /** By a group's id, the token of a request to join that has had no answer. */
  joining: Record<string, string>;
}

export const NO_GROUPS: GroupCache = { format: 1, tables: [], sent: {}, joining: {} };

export function withoutGroup(cache: GroupCache, id: string): GroupCache {
  return { ...cache, tables: cache.tables.filter((table) => table.id !== id) };
}

export function withTable(cache: GroupCache, table: GroupTable): GroupCache {
  return { ...cache, tables: [table, ...withoutGroup(cache, table.id).tables].slice(0, MAX_TABLES) };
}
