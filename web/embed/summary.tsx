import type { VNode } from "preact";
import type { WordList } from "../../shared/lists/list.ts";
import { WordLines } from "../features/runs/word-lines.tsx";
import { gameOf } from "../storage/games.ts";
import { runs as text } from "../text/messages.ts";
import { Page } from "../ui/page.tsx";
import type { EmbedVisit } from "./visit.ts";

export function Summary({ visit, list }: { visit: EmbedVisit; list: WordList }): VNode {
  const games = visit.played.map(gameOf);
  const solved = games.filter(({ status }) => status === "won").length;
  return (
    <Page title={list.title} isUsersText>
      <div class="run-score">
        <p class="headline">{text.solved(solved, games.length)}</p>
      </div>
      <div class="buttons unexpected">
        <button type="button" class="button primary" onClick={visit.restart}>
          {text.playAgain}
        </button>
      </div>
      <ol class="run-words">
        <WordLines games={games} list={list} />
      </ol>
    </Page>
  );
}
