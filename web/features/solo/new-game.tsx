import type { VNode } from "preact";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { printPath } from "../../navigation/links.ts";
import { go } from "../../navigation/navigation.ts";
import { caption } from "../../play/caption.ts";
import { gamesToResume } from "../../session/at-hand.ts";
import { resumeGame } from "../../session/runs.ts";
import { languageFor, prefer, preferences, wordLanguage } from "../../storage/preferences.ts";
import { day, menu, play, runs, shell, solo as text } from "../../text/messages.ts";
import { Item, LevelChoice } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { playAnother } from "./play-next.tsx";

interface NewGameProps {
  shownId: string | undefined;
  /** The puzzle on screen. A sealed game has none until it is over. */
  puzzle: Puzzle | undefined;
}

export function NewGame({ shownId, puzzle }: NewGameProps): VNode {
  const { level, lastGame } = preferences.value;
  return (
    <>
      <LevelChoice value={level} onChange={(chosen) => prefer({ level: chosen })} />
      <button type="button" class="button primary" onClick={() => playAnother(lastGame)}>
        {text.start(shell.games[lastGame])}
      </button>
      {languageFor(lastGame) !== wordLanguage.value && <p class="fine">{play.englishOnly}</p>}
      <div class="items">
        {gamesToResume(lastGame, shownId).map((record) => (
          <Item
            key={record.id}
            icon={icons.dots}
            title={day.resumeGame(caption(record))}
            detail={day.since(record.started.date)}
            onClick={() => resumeGame(record)}
          />
        ))}
        {lastGame === "jumble" && (
          <Item
            icon={icons.clock}
            title={runs.quickFive}
            detail={runs.quickFiveDetail}
            onClick={() => go("/quick-five")}
          />
        )}
        {puzzle?.game === "riddle" && (
          <Item
            icon={icons.printer}
            title={menu.printRiddle}
            detail={menu.printRiddleDetail}
            onClick={() => go(printPath(puzzle))}
          />
        )}
      </div>
    </>
  );
}
