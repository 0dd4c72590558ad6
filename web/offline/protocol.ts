// What the page and the service worker agree on. The two may be of different builds, so none of it can change.

export type WorkerMessage =
  /** Lets the worker's build in. The worker answers on the message's port once a reload would open that build. */
  | { type: "SKIP_WAITING" }
  /** Asks whether that file belongs to the worker's build. The answer goes to the message's port. */
  | { type: "IS_OF_BUILD"; url: string }
  /** Says that a language has been noted, so that the worker fetches its files. */
  | { type: "KEEP_LANGUAGES" };

/** This cache outlasts every build. The page notes each language that it uses there, as an empty file in its folder. */
export const NOTES_CACHE = "notes";

/** The worker sends a tab here to reload it. The page at this address goes straight back. */
export const REOPEN_PATH = "/reopen";

/** The worker holds this lock while it reloads the tabs of builds with an older database. */
export const OLD_TABS_LOCK = "old tabs";
