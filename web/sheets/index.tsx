import "./sheet.css";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { closeSheets, sheets } from "../app/navigation.ts";
import { BringIn } from "../install/bring-in.tsx";
import { IosSteps } from "../install/ios-steps.tsx";
import { Review } from "../review/index.tsx";
import { IconButton } from "../ui/icon.tsx";
import { Calendar } from "./calendar.tsx";
import { Data } from "./data.tsx";
import { GiveUp } from "./give-up.tsx";
import { Help } from "./help.tsx";
import { History } from "./history.tsx";
import { Menu } from "./menu.tsx";
import { NewGame } from "./new-game.tsx";
import { OwnWord } from "./own-word.tsx";
import { Settings } from "./settings.tsx";
import { Challenge, Continue, ResultToCopy } from "./sharing.tsx";
import { Stats } from "./stats.tsx";

const SHEETS = {
  menu: { title: "Pocketword", Body: Menu },
  calendar: { title: "Calendar", Body: Calendar },
  stats: { title: "Stats", Body: Stats },
  history: { title: "History", Body: History },
  data: { title: "Your data", Body: Data },
  challenge: { title: "Challenge a friend", Body: Challenge },
  continue: { title: "Continue elsewhere", Body: Continue },
  result: { title: "Your result", Body: ResultToCopy },
  settings: { title: "Settings", Body: Settings },
  install: { title: "Install", Body: IosSteps },
  "bring-in": { title: "Bring in games", Body: BringIn },
  review: { title: "Review", Body: Review },
  help: { title: "How to play", Body: Help },
  "new-game": { title: "New game", Body: NewGame },
  "own-word": { title: "Hide a word", Body: OwnWord },
  "give-up": { title: "Give up?", Body: GiveUp },
} satisfies Record<string, { title: string; Body: FunctionComponent }>;

export type SheetName = keyof typeof SHEETS;

/** The topmost open sheet, as a modal dialog. */
export function Sheets(): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const name = sheets.value.at(-1);
  const sheet = name && SHEETS[name];

  useLayoutEffect(() => {
    if (!sheet) return dialog.current?.close();
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("h2")?.focus();
    dialog.current?.querySelector<HTMLElement>("[data-first-focus]")?.focus();
  }, [sheet]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same.
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby="sheet-title"
      onCancel={(event) => {
        event.preventDefault();
        closeSheets();
      }}
      onClick={(event) => event.target === dialog.current && closeSheets()}
    >
      {sheet && (
        <>
          <div class="sheet-head">
            {sheets.value.length > 1 && (
              <IconButton icon="back" label="Back" onClick={() => history.back()} />
            )}
            <h2 id="sheet-title" tabIndex={-1}>
              {sheet.title}
            </h2>
            <IconButton icon="close" label="Close" onClick={() => closeSheets()} />
          </div>
          <div class="sheet-body" key={name}>
            <sheet.Body />
          </div>
        </>
      )}
    </dialog>
  );
}
