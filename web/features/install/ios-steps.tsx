import type { VNode } from "preact";
import { install as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { WipeWarning } from "../../widgets/wipe-warning.tsx";

/** iOS has no install prompt, and gives the installed app an empty storage of its own. */
export function IosSteps(): VNode {
  return (
    <>
      <WipeWarning />
      <ol class="steps">
        <li>{text.addToHome(<Icon path={icons.share} />)}</li>
        <li>
          {text.takeAlong}
          <a class="button primary" href="/link">
            {text.showCode}
          </a>
        </li>
        <li>{text.openAndEnter()}</li>
      </ol>
    </>
  );
}
