import type { VNode } from "preact";
import type { Separator as Mark } from "../../shared/words/phrase.ts";
import { play as text } from "../text/messages.ts";

/** A phrase's space, hyphen or apostrophe, among tiles. */
export function Separator({ mark }: { mark: Mark }): VNode {
  return (
    <span class="separator" role="img" aria-label={text.spell([mark])}>
      {mark}
    </span>
  );
}
