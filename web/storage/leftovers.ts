// What releases 1 and 2 kept in `localStorage`, and the migration moves to the database.
import { isRefusal, PREFERENCES_KEY, prefer, preferences } from "./preferences.ts";

/** The releases kept these among the preferences. */
const MOVED_FIELDS = { name: undefined, seats: undefined, upcoming: undefined };

function hasMovedFields(): boolean {
  return Object.keys(MOVED_FIELDS).some((field) => Reflect.get(preferences.peek(), field));
}

function movedKeys(): string[] {
  return Object.keys(localStorage).filter((key) => key.startsWith(`${PREFERENCES_KEY}-`));
}

/** Storage that fails to answer may hold some. */
export function hasLeftovers(): boolean {
  try {
    return hasMovedFields() || movedKeys().length > 0;
  } catch (error) {
    return !isRefusal(error);
  }
}

/** For once the database has opened, and so holds all of this. If it is cut short, the next opening finishes it. */
export function forgetLeftovers(): void {
  try {
    for (const key of movedKeys()) localStorage.removeItem(key);
  } catch {
    // They are never read again.
  }
  if (hasMovedFields()) prefer(MOVED_FIELDS as object);
}
