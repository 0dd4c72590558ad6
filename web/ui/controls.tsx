import "./controls.css";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { LEVELS, type Level } from "../../shared/engine/rules.ts";
import type { GameName } from "../../shared/games/registry.ts";
import { LANGUAGES, type Language } from "../../shared/words/alphabets.ts";
import { LOCALE, languageName } from "../text/format.ts";
import { play, shell, controls as text } from "../text/messages.ts";
import { Icon } from "./icon.tsx";
import { Unbroken } from "./unbroken.tsx";

interface ChoiceProps<Value extends string> {
  legend: string;
  /** Whether the legend is for a screen reader alone, since the options explain themselves. */
  isLegendHidden?: true;
  options: readonly Value[];
  names: Record<Value, string>;
  value: Value;
  onChange(value: Value): void;
}

/** One of a few, as a segmented control. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): VNode {
  const { legend, isLegendHidden, options, names, value, onChange } = props;
  const group = useId();
  return (
    <fieldset class="choice">
      <legend class={isLegendHidden && "spoken"}>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {names[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function GameChoice<Name extends GameName>(props: Omit<ChoiceProps<Name>, "legend" | "names">): VNode {
  return <Choice<Name> legend={text.game} names={shell.games} {...props} />;
}

export function LevelChoice(props: Pick<ChoiceProps<Level>, "value" | "onChange">): VNode {
  return <Choice legend={text.level} options={LEVELS} names={play.levels} {...props} />;
}

interface LanguageProps extends Pick<ChoiceProps<Language>, "value" | "onChange"> {
  label?: string;
  /** Whether each is named in itself, for someone who cannot read the others. */
  isOwnName?: true;
}

export function LanguageField({ label = text.language, isOwnName, value, onChange }: LanguageProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Language)}
      >
        {LANGUAGES.map((each) => (
          <option key={each} value={each} lang={isOwnName && each}>
            {languageLabel(each, isOwnName && each)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Spanish and French write a language's name in lower case, except at the start. */
export function languageLabel(language: Language, locale?: Language): string {
  const name = languageName(language, locale) ?? language;
  return name.charAt(0).toLocaleUpperCase(LOCALE) + name.slice(1);
}

interface ItemProps {
  icon: string;
  title: string | VNode;
  detail?: string;
  onClick(): void;
}

export function Item({ icon, title, detail, onClick }: ItemProps): VNode {
  return (
    <button type="button" class="item" onClick={onClick}>
      <Icon path={icon} />
      <span>
        <b>{title}</b>{" "}
        {detail && (
          <small>
            <Unbroken line={detail} />
          </small>
        )}
      </span>
    </button>
  );
}

interface SelectableTextProps {
  label: string;
  content: string;
  /** Whether its sheet opens with it selected. */
  focused?: true;
}

export function SelectableText({ label, content, focused }: SelectableTextProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        readOnly
        rows={Math.max(3, content.split("\n").length + 1)}
        value={content}
        data-first-focus={focused}
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}
