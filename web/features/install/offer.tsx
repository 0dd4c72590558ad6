import "./install.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { isInstalled, isIos } from "../../browser/platform.ts";
import { openSheet } from "../../navigation/navigation.ts";
import { prefer, preferences } from "../../storage/preferences.ts";
import { install as text } from "../../text/messages.ts";
import { Item } from "../../ui/controls.tsx";
import { Action, IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { installPrompt } from "./prompt.ts";

addEventListener("appinstalled", () => {
  installPrompt.value = undefined;
});

function canInstall(): boolean {
  return !isInstalled && (installPrompt.value !== undefined || (isIos && isSecureContext));
}

function install(): void {
  const event = installPrompt.peek();
  // The event can prompt only once. If the player declines, the browser fires another.
  installPrompt.value = undefined;
  if (event) void event.prompt();
  else openSheet("install");
}

/** The offer shows under a finished game until the player accepts or dismisses it. The menu always has it. */
export function InstallOffer(): VNode | null {
  const offer = useRef<HTMLDivElement>(null);
  if (preferences.value.answeredInstallOffer || !canInstall()) return null;
  const close = (): void => {
    // The offer is about to go, and would take the focus with it.
    offer.current?.closest("section")?.focus({ preventScroll: true });
    prefer({ answeredInstallOffer: true });
  };
  return (
    <div class="install-offer" ref={offer}>
      <Action
        icon={icons.phone}
        onClick={() => {
          close();
          install();
        }}
      >
        {text.install}
      </Action>
      <IconButton icon={icons.close} label={text.notNow} onClick={close} />
    </div>
  );
}

export function InstallItem(): VNode | null {
  if (!canInstall()) return null;
  return <Item icon={icons.phone} title={text.install} onClick={install} />;
}
