import "./embed-code.css";
import type { VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { LANGUAGES } from "../../shared/words/alphabets.ts";
import { EMBED_HEIGHT, type EmbedLook, embedPath, embedSnippet } from "../navigation/embedding.ts";
import { type Preferences, THEMES } from "../storage/preferences.ts";
import { controls, settings, embed as text } from "../text/messages.ts";
import { Choice, languageLabel, SelectableText } from "../ui/controls.tsx";
import { LiveText } from "../ui/live-text.tsx";
import { copy } from "./share.tsx";

interface EmbedCodeProps {
  /** The app's own address of a daily, a puzzle or a list. */
  path: string;
  /** What a screen reader calls the frame. */
  title: string;
}

/** The HTML that puts a puzzle on another site, with its choices and a preview. */
export function EmbedCode({ path, title }: EmbedCodeProps): VNode {
  const [theme, setTheme] = useState<Preferences["theme"]>("system");
  const [lang, setLang] = useState<EmbedLook["lang"]>();
  const [copied, setCopied] = useState<string>();
  const id = useId();
  const url = location.origin + embedPath(path, { theme: theme === "system" ? undefined : theme, lang });
  const snippet = embedSnippet(url, title);
  return (
    <div class="embed-code stack">
      <Choice
        legend={settings.theme}
        options={THEMES}
        names={settings.themes}
        value={theme}
        onChange={(chosen) => setTheme(chosen)}
      />
      <div class="field">
        <label for={id}>{text.language}</label>
        <select
          id={id}
          value={lang ?? ""}
          onChange={({ currentTarget }) => setLang(LANGUAGES.find((each) => each === currentTarget.value))}
        >
          <option value="">{text.readers}</option>
          {LANGUAGES.map((each) => (
            <option key={each} value={each}>
              {languageLabel(each)}
            </option>
          ))}
        </select>
      </div>
      <SelectableText label={text.code} content={snippet} />
      <button
        type="button"
        class="button primary"
        onClick={async () => (await copy(snippet)) && setCopied(snippet)}
      >
        <span aria-live="polite">
          <LiveText>{copied === snippet ? controls.copied : text.copy}</LiveText>
        </span>
      </button>
      {/* A frame that changed its address would add an entry to the app's history. */}
      <Preview key={url} url={url} />
    </div>
  );
}

/** A frame does not tell when its page fails to load, so this asks for the page first. */
function Preview({ url }: { url: string }): VNode {
  const [isAway, setAway] = useState<boolean>();
  useEffect(() => {
    const ask = (): Promise<void> =>
      fetch(url, { method: "HEAD", cache: "no-store" }).then(
        ({ ok }) => setAway(!ok),
        () => setAway(true),
      );
    void ask();
    addEventListener("online", ask);
    return () => removeEventListener("online", ask);
  }, [url]);
  if (isAway) return <p role="status">{text.noPreview}</p>;
  return (
    <iframe
      key={isAway}
      class="embed-preview"
      title={text.preview}
      src={isAway === false ? url : undefined}
      height={EMBED_HEIGHT}
    />
  );
}
