import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DEALT_GAMES, dealtLanguage, isDealtGame } from "../../../shared/games/dealers.ts";
import type { GameName } from "../../../shared/games/registry.ts";
import { dailyPath } from "../../../shared/links/daily-path.ts";
import { preferences } from "../../storage/preferences.ts";
import { settings, sharing, shell, embed as text } from "../../text/messages.ts";
import { GameChoice, LanguageField } from "../../ui/controls.tsx";
import { EmbedCode } from "../../widgets/embed-code.tsx";

/** The code for a frame that has a new daily each day. */
export function EmbedDaily({ shownGame }: { shownGame: GameName | undefined }): VNode {
  const { lastGame, wordLanguage } = preferences.peek();
  const [game, setGame] = useState(isDealtGame(shownGame) ? shownGame : lastGame);
  const [wanted, setWanted] = useState(wordLanguage);
  const language = dealtLanguage(game, wanted);
  return (
    <>
      <p>{text.aboutDailies}</p>
      <GameChoice options={DEALT_GAMES} value={game} onChange={(chosen) => setGame(chosen)} />
      {game !== "riddle" && (
        <LanguageField
          label={settings.wordLanguage}
          value={language}
          onChange={(chosen) => setWanted(chosen)}
        />
      )}
      <EmbedCode
        path={dailyPath(game, language, "").replace(/\/$/, "")}
        title={sharing.heading(shell.games[game])}
      />
    </>
  );
}
