import { Note } from "./transaction.ts";

/**
 * The name last used in a race or a group. It is kept out of the preferences, because text that is deleted from
 * `localStorage` stays in Chromium's files.
 */
export const LAST_NAME = new Note("last name", "");
