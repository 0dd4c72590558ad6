import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { wordLanguage } from "../../storage/preferences.ts";
import { settings, groups as text } from "../../text/messages.ts";
import { LanguageField } from "../../ui/controls.tsx";
import { Page } from "../../ui/page.tsx";
import { NameForm } from "../../widgets/name-form.tsx";
import { createGroup } from "./actions.ts";

export function NewGroup(): VNode {
  const [language, setLanguage] = useState(wordLanguage.peek());
  const title = (
    <div class="field">
      <label for="title">{text.title}</label>
      <input id="title" name="title" autocomplete="off" placeholder={text.titleExample} />
    </div>
  );
  return (
    <Page title={text.start}>
      <p>{text.about}</p>
      <NameForm
        submit={text.create}
        first={title}
        onName={(name, form) => createGroup(`${form.get("title")}`, name, language)}
      >
        <LanguageField label={settings.wordLanguage} value={language} onChange={setLanguage} />
      </NameForm>
    </Page>
  );
}
