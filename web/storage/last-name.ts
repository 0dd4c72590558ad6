import { Note } from "./transaction.ts";

/** The name last used in a race or a group. It is no preference, since Chromium's files keep what `localStorage` has lost. */
export const LAST_NAME = new Note("last name", "");
