import "./help.css";
import type { FunctionComponent, VNode } from "preact";
import { preferences } from "../storage/preferences.ts";

const PAGES = import.meta.glob<FunctionComponent>("../boards/*/help.tsx", { eager: true, import: "Help" });

export function Help(): VNode {
  const Page = PAGES[`../boards/${preferences.value.lastGame}/help.tsx`];
  return (
    <div class="help stack">
      {Page && <Page />}
      <h3>Hints</h3>
      <p>
        <b>Clue</b> tells what a word means, once. <b>Reveal</b> fills its first empty place, twice at most.
        They cost no guess, and count in your result.
      </p>
      <p class="fine">
        Meanings are from WordNet 3.1, © 2011 Princeton University. <a href="/notices.txt">Licences</a>
      </p>
    </div>
  );
}
