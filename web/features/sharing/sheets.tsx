import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { rulesOf } from "../../../shared/games/registry.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { challengePath } from "../../navigation/links.ts";
import { showGame } from "../../navigation/navigation.ts";
import { createGame } from "../../session/new-game.ts";
import type { DailyResult } from "../../session/streak.ts";
import type { GameRecord } from "../../storage/records.ts";
import { day, shell, solo, sharing as text } from "../../text/messages.ts";
import { Choice, SelectableText } from "../../ui/controls.tsx";
import { ShareButton } from "../../widgets/share.tsx";
import { WordForm } from "../../widgets/word-form.tsx";
import { dayText, resultText } from "./result-text.ts";

export function ShareResult({ game, record }: { game: Game; record: GameRecord | undefined }): VNode {
  return <ShareButton label={text.share} content={() => resultText(game, record ?? {}, location.origin)} />;
}

export function ShareDay({ dailies, date }: { dailies: DailyResult[]; date: string }): VNode {
  return <ShareButton label={day.shareAll} content={() => dayText(dailies, date, location.origin)} />;
}

const WAYS = ["here", "link"] as const;

function handOver(puzzle: Puzzle): void {
  showGame(createGame(puzzle, { source: "own" }));
}

/** A word of one's own, for the person at hand or for whoever gets its link. */
export function HideAWord(): VNode {
  const [way, setWay] = useState<(typeof WAYS)[number]>("here");
  const [puzzle, setPuzzle] = useState<Puzzle>();
  useEffect(() => {
    if (puzzle) document.querySelector<HTMLElement>("dialog .primary")?.focus();
  }, [puzzle]);
  if (!puzzle)
    return (
      <>
        <Choice
          legend={text.whoPlays}
          options={WAYS}
          names={text.ways}
          value={way}
          onChange={(chosen) => setWay(chosen)}
        />
        {way === "here" ? (
          <WordForm secret submit={solo.handOver} onPuzzle={handOver} />
        ) : (
          <WordForm secret={false} submit={text.makeLink} onPuzzle={setPuzzle} />
        )}
      </>
    );
  const url = location.origin + challengePath(puzzle);
  const word = (
    <b lang={puzzle.language} translate={false}>
      {capitals(rulesOf(puzzle.game).solution(puzzle), puzzle.language)}
    </b>
  );
  return (
    <>
      <p>{text.challenge(shell.games[puzzle.game], word)}</p>
      <SelectableText label={text.link} content={url} />
      <ShareButton primary label={text.shareLink} content={() => url} />
    </>
  );
}
