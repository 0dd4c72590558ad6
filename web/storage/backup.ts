// Where the browser may erase the database, a player of the device's own holds a copy, and a cookie names that player.
import type { BackupCookie } from "../../shared/people/player.ts";
import { addPlayer } from "./link.ts";
import { LINK } from "./outbox.ts";
import { Note, type Transaction } from "./transaction.ts";

export interface Backup {
  /** Set once the cookie has been read, which never happens in a browser that needs no backup. */
  isKnown?: true;
  /** It is `ending` from when it is turned off until its player has been deleted. */
  choice: "on" | "ending" | "off";
}

export const NEW_BACKUP: Backup = { choice: "on" };
export const BACKUP = new Note("backup", NEW_BACKUP);

/** So many begun games are worth keeping even if none of them is finished. */
const MANY_GAMES = 20;

function isBackedUp({ isKnown, choice }: Backup): boolean {
  return !!isKnown && choice === "on";
}

export async function turnBackup(transaction: Transaction, chosen: "on" | "off"): Promise<void> {
  await BACKUP.change(transaction, (backup) => ({ ...backup, choice: chosen === "on" ? "on" : "ending" }));
}

async function isWorthKeeping(transaction: Transaction): Promise<boolean> {
  const [games, lists, puzzles, memberships] = await Promise.all([
    transaction.find("games", { index: "played", limit: MANY_GAMES }),
    transaction.keys("lists", { limit: 1 }),
    transaction.keys("puzzles", { limit: 1 }),
    transaction.find("memberships"),
  ]);
  return (
    games.length === MANY_GAMES ||
    games.some(({ finished }) => finished) ||
    lists.length + puzzles.length > 0 ||
    memberships.some(({ kind, state }) => kind !== "race" && state === "active")
  );
}

export type BackupStep = { to: "read" | "start" | "finish" } | { to: "set"; cookie: BackupCookie };

/** What the backup needs next. It follows from the rows, so nothing that changes the link has to remember the cookie. */
export async function nextBackupStep(transaction: Transaction): Promise<BackupStep> {
  const { isKnown, choice } = await BACKUP.read(transaction);
  const { players, device, devices = 0 } = await LINK.read(transaction);
  // The first player has the data, and names the next once it has moved there.
  const [player] = players;
  if (!isKnown) return { to: "read" };
  if (choice === "ending" && (!player || devices > 1)) return { to: "finish" };
  if (choice !== "on") return { to: "set", cookie: { off: true } };
  if (player && device) return { to: "set", cookie: { link: { player, device } } };
  return !player && (await isWorthKeeping(transaction)) ? { to: "start" } : { to: "set", cookie: {} };
}

/** A device that has been wiped becomes the same device of the same player again, and its next sync fetches everything. */
export async function takeCookie(transaction: Transaction, { link, off }: BackupCookie): Promise<void> {
  const { isKnown, choice } = await BACKUP.read(transaction);
  if (isKnown) return;
  await BACKUP.change(transaction, (): Backup => ({ isKnown: true, choice: off ? "off" : choice }));
  if (link) await addPlayer(transaction, link.player, link.device);
}

/** Whether the device's player serves nobody: it is no backup, and no other device shares it. */
export async function isSpare(
  transaction: Transaction,
  { alone, devices }: { alone: boolean; devices: number },
): Promise<boolean> {
  const backup = await BACKUP.read(transaction);
  return backup.choice === "ending" ? devices < 2 : alone && !isBackedUp(backup);
}
