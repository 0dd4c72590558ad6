import "./install.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { openSheet } from "../app/navigation.ts";
import { Action } from "../play/action.tsx";
import { Item } from "../sheets/controls.tsx";
import { prefer, preferences } from "../storage/preferences.ts";
import { IconButton } from "../ui/icon.tsx";
import { isInstalled, isIos } from "./platform.ts";
import { installPrompt } from "./prompt.ts";

addEventListener("appinstalled", () => {
  installPrompt.value = undefined;
});

function canInstall(): boolean {
  return !isInstalled && (installPrompt.value !== undefined || (isIos && isSecureContext));
}

function install(): void {
  const event = installPrompt.peek();
  // It works once. If the player declines, the browser sends another.
  installPrompt.value = undefined;
  if (event) void event.prompt();
  else openSheet("install");
}

/** Under a finished game, until it has been answered either way. The menu goes on offering. */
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
        icon="phone"
        onClick={() => {
          close();
          install();
        }}
      >
        Install
      </Action>
      <IconButton icon="close" label="Not now" onClick={close} />
    </div>
  );
}

export function InstallItem(): VNode | null {
  if (isIos && isInstalled)
    return <Item icon="plus" title="Bring in games from Safari" onClick={() => openSheet("bring-in")} />;
  if (!canInstall()) return null;
  return <Item icon="plus" title="Install" detail="Keep it on your home screen" onClick={install} />;
}
