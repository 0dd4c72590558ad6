import { localDate } from "../../../shared/dates.ts";
import { isDealtGame } from "../../../shared/games/dealers.ts";
import { daily } from "../../../shared/words/daily.ts";
import { address, follow, showGame } from "../../navigation/navigation.ts";
import { watchStaying } from "../../navigation/staying.ts";
import { createGame } from "../../session/new-game.ts";
import { languageFor, preferences } from "../../storage/preferences.ts";
import { Unreadable } from "../../storage/transaction.ts";
import { shell, menu as text } from "../../text/messages.ts";
import { Message } from "../../ui/message.tsx";
import type { MakeScreen } from "../screen.ts";
import { notDownloaded } from "./not-downloaded.tsx";

/** Today's daily, with no look at what is stored. If it has been played, the first to finish still counts. */
async function playAnyway(): Promise<void> {
  const game = address.peek().path.split("/").find(isDealtGame) ?? preferences.peek().lastGame;
  const date = localDate(new Date());
  const hasStayed = watchStaying();
  const found = await daily(game, date, Date.now(), languageFor(game));
  if (found.ok && hasStayed()) showGame(createGame(found.puzzle, { source: "daily", date }), true);
}

/** For an address whose screen could not be made: the games were unreadable, or its code did not download. */
export function failureScreen(error: unknown): MakeScreen {
  if (!(error instanceof Unreadable)) return notDownloaded;
  const actions = (
    <div class="buttons">
      <button type="button" class="button primary" onClick={follow}>
        {shell.tryAgain}
      </button>
      <button type="button" class="button" onClick={playAnyway}>
        {text.playAnyway}
      </button>
    </div>
  );
  return () => ({
    view: (
      <Message title={text.unreadable} actions={actions}>
        {text.nothingChanged}
      </Message>
    ),
    isDeadEnd: true,
  });
}
