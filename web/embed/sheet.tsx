import "../shell/sheets.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { HowToPlay } from "../features/help/help.tsx";
import { GiveUp } from "../play/give-up.tsx";
import { embed, menu as text } from "../text/messages.ts";
import { SelectableText } from "../ui/controls.tsx";
import { moveFocus } from "../ui/focus.ts";
import { IconButton } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { appUrl } from "./app-link.tsx";
import { visit } from "./shown.ts";
import { closeSheets, type EmbedSheet } from "./stand-ins/navigation.ts";

function Help(): VNode | undefined {
  const game = visit.value?.table.value?.session.game.value.game;
  return (
    game && (
      <div class="help stack">
        <HowToPlay page={game} />
      </div>
    )
  );
}

const BODIES: Record<EmbedSheet, FunctionComponent> = {
  help: Help,
  "give-up": () => <GiveUp session={visit.value?.table.value?.session} />,
  copy: () => <SelectableText label={embed.noTab} content={appUrl()} />,
};

/** The dialog is not modal, since `showModal` would scroll the host page. The page under it is made inert instead. */
export function Sheet({ name }: { name: EmbedSheet }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const Body = BODIES[name];
  useLayoutEffect(() => moveFocus(heading.current), []);
  return (
    <dialog
      open
      aria-labelledby="sheet-title"
      onKeyDown={({ key }) => key === "Escape" && closeSheets()}
      onClick={({ target, currentTarget }) => target === currentTarget && closeSheets()}
    >
      <div class="sheet">
        <div class="sheet-head">
          <h2 id="sheet-title" tabIndex={-1} ref={heading}>
            {name === "copy" ? embed.openApp : text.sheets[name]}
          </h2>
          <IconButton icon={icons.close} label={text.close} onClick={closeSheets} />
        </div>
        <div class="sheet-body stack">
          <Body />
        </div>
      </div>
    </dialog>
  );
}
