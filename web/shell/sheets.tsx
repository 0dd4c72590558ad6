import "./sheets.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Status } from "../../shared/engine/rules.ts";
import { Help } from "../features/help/help.tsx";
import { IosSteps } from "../features/install/ios-steps.tsx";
import { Licences } from "../features/licences/licences.tsx";
import { hasReview, Review } from "../features/review/review.tsx";
import { Settings } from "../features/settings/settings.tsx";
import { EmbedDaily } from "../features/sharing/embed-daily.tsx";
import { NewGame } from "../features/solo/new-game.tsx";
import { address, closeSheets, type SheetName, sheets } from "../navigation/navigation.ts";
import { GiveUp } from "../play/give-up.tsx";
import { isBoardShown } from "../play/play.tsx";
import { menu as text } from "../text/messages.ts";
import { IconButton } from "../ui/icon.tsx";
import * as icons from "../ui/icons.ts";
import { ScreenShield, Shield } from "../ui/shield.tsx";
import { CopyByHand, unshared } from "../widgets/share.tsx";
import { Menu } from "./menu.tsx";
import { screen, shownGame, shownRecord, table } from "./screen.ts";

const SHEETS: Record<SheetName, FunctionComponent> = {
  menu: Menu,
  copy: CopyByHand,
  embed: () => <EmbedDaily shownGame={shownGame.value?.game} />,
  settings: () => <Settings isOnBoard={!!shownRecord.value && !screen.value?.keepsAddress} />,
  install: IosSteps,
  review: () => <Review game={shownGame.value} />,
  help: () => <Help shownGame={shownGame.value?.game} raceGame={screen.value?.raceGame?.value} />,
  licences: Licences,
  "new-game": () => <NewGame shownId={shownRecord.value?.id} puzzle={shownGame.value?.puzzle} />,
  "give-up": () => <GiveUp session={table.value?.session} />,
};

/** A reload restores the open sheets, but may open a different game from the one that they were about. */
let launchedOver = sheets.peek().length > 0 ? address.peek().gameId : undefined;

/** How the game that the sheets lie over stands, if it is on screen. */
function status(): Status | undefined {
  const game = shownGame.value;
  return game && (launchedOver ?? game.id) === game.id ? game.status : undefined;
}

/** When each sheet applies, since the browser's history can reopen one whose game has gone. Any other always does. */
const APPLIES: Partial<Record<SheetName, () => boolean>> = {
  review: () => (status() === "won" || status() === "lost") && hasReview(shownGame.value),
  // A round that is ended takes the board away, and leaves its game unfinished.
  "give-up": () => status() === "playing" && isBoardShown.value,
  copy: () => unshared.value !== "",
};

/** What lies over the screen. The shield moves into an open sheet, outside of which nothing takes a tap. */
export function Sheets(): VNode {
  return (
    <>
      {sheets.value.length === 0 && <Shield />}
      <ScreenShield />
      <Dialog />
    </>
  );
}

/** The topmost open sheet. */
function Dialog(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const name = sheets.value.at(-1);
  // An entry that another build left in the tab's history may name a sheet that this one lacks.
  const Body = name && (APPLIES[name]?.() ?? true) ? SHEETS[name] : undefined;

  useLayoutEffect(() => {
    if (!name) launchedOver = undefined;
    else if (!Body) closeSheets();
  }, [name, Body]);

  useLayoutEffect(() => {
    if (!Body) return dialog.current?.close();
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("h2")?.focus();
    dialog.current?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
  }, [Body]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      aria-labelledby="sheet-title"
      onCancel={(event) => {
        // A file input's own `cancel` bubbles up to here.
        if (event.target !== dialog.current) return;
        event.preventDefault();
        closeSheets();
      }}
      onClick={(event) => event.target === dialog.current && closeSheets()}
    >
      {name && Body && (
        <>
          <div class="sheet">
            <div class="sheet-head">
              {sheets.value.length > 1 && (
                <IconButton icon={icons.back} label={text.back} onClick={() => history.back()} />
              )}
              <h2 id="sheet-title" tabIndex={-1} key={name}>
                {text.sheets[name]}
              </h2>
              <IconButton icon={icons.close} label={text.close} onClick={() => closeSheets()} />
            </div>
            <div class="sheet-body stack" key={name}>
              <Body />
            </div>
          </div>
          <Shield />
        </>
      )}
    </dialog>
  );
}
