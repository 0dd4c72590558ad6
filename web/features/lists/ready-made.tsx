import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { themedLists } from "../../../shared/lists/themed.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { wordLanguage } from "../../storage/preferences.ts";
import { LOCALE } from "../../text/format.ts";
import { settings, lists as text } from "../../text/messages.ts";
import { LanguageField } from "../../ui/controls.tsx";
import { listItem } from "./shelf.tsx";

/** The choice outlives the screen, so that Back from a list shows the same language. */
const chosen = signal<Language | undefined>(undefined);

/** The shelf's last section. It loads apart from the other screens, since it brings five languages' words. */
export function ReadyMade(): VNode {
  const language = chosen.value ?? wordLanguage.value;
  return (
    <>
      <h2>{text.readyMade}</h2>
      <LanguageField
        label={settings.wordLanguage}
        value={language}
        onChange={(next) => (chosen.value = next)}
      />
      <div class="items">{themedLists(language, LOCALE).map(listItem)}</div>
    </>
  );
}
