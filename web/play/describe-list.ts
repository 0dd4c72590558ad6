import type { WordList } from "../../shared/lists/list.ts";
import { shell, lists as text } from "../text/messages.ts";
import { withLanguage } from "./caption.ts";

/** "15 words · Jumble". */
export function describeList({ entries, game, language }: WordList): string {
  return withLanguage(`${text.words(entries.length)} · ${shell.games[game]}`, language);
}
