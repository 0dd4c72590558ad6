import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sourceOf } from "../../../shared/games/dealers.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { closeSheets, go } from "../../navigation/navigation.ts";
import { downloadUpdate, letIn } from "../../offline/builds.ts";
import { playSound } from "../../play/feedback.ts";
import { database } from "../../storage/device.ts";
import { type Preferences, prefer, preferences, THEMES, wordLanguage } from "../../storage/preferences.ts";
import { LOCALE } from "../../text/format.ts";
import { downloadLanguage, shell, settings as text } from "../../text/messages.ts";
import { Choice, LanguageField } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";

export function Settings({ isOnBoard }: { isOnBoard: boolean }): VNode {
  const { theme, haptics, sounds, seenTips } = preferences.value;
  return (
    <>
      <Languages isOnBoard={isOnBoard} />
      <Choice
        legend={text.theme}
        options={THEMES}
        names={text.themes}
        value={theme}
        onChange={(chosen) => prefer({ theme: chosen })}
      />
      <Choice
        legend={text.sounds}
        options={["on", "off"]}
        names={text.switch}
        value={sounds ? "on" : "off"}
        onChange={(chosen) => {
          prefer({ sounds: chosen === "on" });
          if (chosen === "on") playSound("gamble");
        }}
      />
      {"vibrate" in navigator && (
        <Choice
          legend={text.haptics}
          options={["on", "off"]}
          names={text.switch}
          value={haptics ? "on" : "off"}
          onChange={(chosen) => prefer({ haptics: chosen === "on" })}
        />
      )}
      <button type="button" class="button" onClick={() => prefer({ seenTips: [] })}>
        <LiveText>{seenTips.length > 0 ? text.showTips : text.tipsWillShow}</LiveText>
      </button>
    </>
  );
}

/**
 * Waits for a language's download. If that fails, returns the app's update instead: the server drops the
 * files of earlier builds, so the language may be available only in the new one.
 */
function updateNeededFor(download: Promise<unknown>): Promise<ServiceWorker | undefined> {
  return download.then(
    () => undefined,
    async (error) => (await downloadUpdate()) ?? Promise.reject(error),
  );
}

/** Stores the choice, and returns whether a reload is safe. A reload would lose anything that is only in memory. */
function keepForReload(choice: Partial<Preferences>): boolean {
  return database.isDurable.peek() && prefer(choice);
}

async function reload(update: ServiceWorker | undefined): Promise<void> {
  if (update) await letIn(update);
  location.reload();
}

/** Changes the interface's language. That needs a reload, since the page picks its language as it loads. */
async function speak(language: Language): Promise<string | undefined> {
  const update = await updateNeededFor(downloadLanguage(language));
  if (!keepForReload({ language })) return shell.unsaved;
  closeSheets(() => reload(update));
  return undefined;
}

async function deal(language: Language, isOnBoard: boolean): Promise<string | undefined> {
  const update = await updateNeededFor(sourceOf("in-and-out", language).dailyOn(0));
  if (update && !keepForReload({ wordLanguage: language })) return shell.unsaved;
  prefer({ wordLanguage: language });
  const { lastGame } = preferences.peek();
  if (isOnBoard) go(`/${lastGame === "riddle" ? "in-and-out" : lastGame}`);
  else if (update) closeSheets(() => reload(update));
  return undefined;
}

/** A language is downloaded before the choice is stored, so that a failed download changes nothing. */
function Languages({ isOnBoard }: { isOnBoard: boolean }): VNode {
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
