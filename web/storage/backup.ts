// Some browsers may erase the database. There, the device syncs with a player object of its own as a backup, and a
// cookie holds that player's id.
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

/** A device with this many begun games is backed up even if none of them is finished. */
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

/** Works out the backup's next step from the stored rows, so code that changes the link need not update the cookie. */
export async function nextBackupStep(transaction: Transaction): Promise<BackupStep> {
  const { isKnown, choice } = await BACKUP.read(transaction);
  const { players, device, devices = 0 } = await LINK.read(transaction);
  // The first player holds the data. After a merge it redirects to the player that it was merged into.
  const [player] = players;
  if (!isKnown) return { to: "read" };
  if (choice === "ending" && (!player || devices > 1)) return { to: "finish" };
  if (choice !== "on") return { to: "set", cookie: { off: true } };
  if (player && device) return { to: "set", cookie: { link: { player, device } } };
  return !player && (await isWorthKeeping(transaction)) ? { to: "start" } : { to: "set", cookie: {} };
}

/**
 * Stores what the cookie says. A wiped device so regains its player and its device id, and its next sync fetches
 * everything.
 */
export async function takeCookie(transaction: Transaction, { link, off }: BackupCookie): Promise<void> {
  const { isKnown, choice } = await BACKUP.read(transaction);
  if (isKnown) return;
  await BACKUP.change(transaction, (): Backup => ({ isKnown: true, choice: off ? "off" : choice }));
  if (link) await addPlayer(transaction, link.player, link.device);
}

/** Whether the device's player can be deleted, because it is not a backup and no other device shares it. */
export async function isSpare(
  transaction: Transaction,
  { alone, devices }: { alone: boolean; devices: number },
): Promise<boolean> {
  const backup = await BACKUP.read(transaction);
  return backup.choice === "ending" ? devices < 2 : alone && !isBackedUp(backup);
}
