import "./teaching.css";
import type { ReadonlySignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Entry } from "../../../shared/lists/list.ts";
import { asWritten } from "../../../shared/words/phrase.ts";
import { teaching as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import type { Dates } from "./next-list.ts";
import type { Setting } from "./setting.ts";

const DATES = ["opens", "due"] as const;

interface SettingFieldsProps {
  setting: Setting;
  entries: ReadonlySignal<Entry[]>;
  draft: ReadonlySignal<{ dates?: Dates }>;
  onDates(dates: Dates): void;
}

/** The list editor's extra fields for a class: the dates, and what saving will do to the results. */
export function SettingFields({ setting, entries, draft, onDates }: SettingFieldsProps): VNode {
  const { declined } = setting;
  const { dates } = draft.value;
  const { corrections = [], removed = [], added = [] } = setting.changesTo(entries.value) ?? {};
  const replacements = corrections.filter(
    ({ from, to }) => from.word !== to.word && declined.value.includes(from.word),
  );
  const going = [...removed, ...replacements.map(({ from }) => from)].map(asWritten);
  const coming = [...added, ...replacements.map(({ to }) => to)].map(asWritten);
  const toggle = (word: string): void => {
    const others = declined.value.filter((each) => each !== word);
    declined.value = declined.value.includes(word) ? others : [...others, word];
  };
  return (
    <>
      <div class="list-dates" ref={setting.dateFields}>
        {DATES.map((name) => (
          <div class="field" key={name}>
            <label for={name}>{text.dateFields[name]}</label>
            <input
              id={name}
              type="date"
              max="9999-12-31"
              value={dates?.[name] ?? ""}
              data-empty={!dates?.[name] || undefined}
              onInput={({ currentTarget }) => onDates({ ...dates, [name]: currentTarget.value || undefined })}
            />
          </div>
        ))}
      </div>
      <p class="fine">{text.aboutDates(<bdi translate={false}>{setting.table.title}</bdi>)}</p>
      {corrections.length + going.length + coming.length > 0 && (
        <section class="class-card list-changes" aria-labelledby="changes" ref={setting.notice}>
          <h2 id="changes">{text.whenSaved}</h2>
          {corrections.map(({ from, to }) => (
            <label key={from.word}>
              <input
                type="checkbox"
                checked={!declined.value.includes(from.word)}
                onChange={() => toggle(from.word)}
              />
              <LiveText>{text.correction(asWritten(from), asWritten(to))}</LiveText>
            </label>
          ))}
          {[going.length > 0 && text.going(going), coming.length > 0 && text.coming(coming)].map(
            (line) => line && <p key={line}>{line}</p>,
          )}
        </section>
      )}
    </>
  );
}
