import type { ComponentChildren, VNode } from "preact";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { openSheet, showGame } from "../../navigation/navigation.ts";
import { caption } from "../../play/caption.ts";
import { gamesToResume } from "../../session/at-hand.ts";
import { createGame } from "../../session/new-game.ts";
import { resumeGame } from "../../session/runs.ts";
import { languageFor, prefer, preferences, wordLanguage } from "../../storage/preferences.ts";
import { day, play, shell, solo as text } from "../../text/messages.ts";
import { Item, LevelChoice } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { WordForm } from "../../widgets/word-form.tsx";
import { playAnother } from "./play-next.tsx";

/** `children` are more ways to play. */
export function NewGame({
  shownId,
  children,
}: {
  shownId: string | undefined;
  children: ComponentChildren;
}): VNode {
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
        {children}
        <Item
          icon={icons.calendar}
          title={text.dailies}
          detail={text.dailiesDetail}
          onClick={() => openSheet("calendar")}
        />
        <Item
          icon={icons.hidden}
          title={text.hideAWord}
          detail={text.hideAWordDetail}
          onClick={() => openSheet("own-word")}
        />
      </div>
    </>
  );
}

export function OwnWord(): VNode {
  const begin = (puzzle: Puzzle): void => showGame(createGame(puzzle, { source: "own" }));
  return <WordForm secret submit={text.handOver} onPuzzle={begin} />;
}
