import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sourceOf } from "../../../shared/games/dealers.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { closeSheets, go } from "../../navigation/navigation.ts";
import { database } from "../../storage/device.ts";
import { prefer, preferences, wordLanguage } from "../../storage/preferences.ts";
import { LOCALE } from "../../text/format.ts";
import { downloadLanguage } from "../../text/load.ts";
import { shell, settings as text } from "../../text/messages.ts";
import { LanguageField } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";

/** The page takes its language as it loads. A reload would lose a choice, or games, that could not be stored. */
async function speak(language: Language): Promise<string | undefined> {
  await downloadLanguage(language);
  if (!database.isDurable.peek() || !prefer({ language })) return shell.unsaved;
  closeSheets(() => location.reload());
  return undefined;
}

async function deal(language: Language, isOnBoard: boolean): Promise<undefined> {
  await sourceOf("in-and-out", language).dailyOn(0);
  prefer({ wordLanguage: language });
  const { lastGame } = preferences.peek();
  if (isOnBoard) go(`/${lastGame === "riddle" ? "in-and-out" : lastGame}`);
  return undefined;
}

/** A language is fetched before it is chosen, so that one which cannot be had changes nothing. */
export function Languages({ isOnBoard }: { isOnBoard: boolean }): VNode {
  const [failure, setFailure] = useState<{ line: string | undefined }>();
  const attempt = async (change: Promise<string | undefined>): Promise<void> =>
    setFailure({ line: await change.catch(() => text.notDownloaded) });
  return (
    <>
      <LanguageField
        isOwnName
        label={text.language}
        value={LOCALE}
        onChange={(chosen) => attempt(speak(chosen))}
      />
      <LanguageField
        label={text.wordLanguage}
        value={wordLanguage.value}
        onChange={(chosen) => attempt(deal(chosen, isOnBoard))}
      />
      <p class="error report" role="alert">
        <LiveText>{failure?.line}</LiveText>
      </p>
      <p class="fine">{text.aboutWords}</p>
    </>
  );
}
