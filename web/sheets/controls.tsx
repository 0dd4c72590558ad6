import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { type GameName, rulesOf } from "../../shared/registry.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { sentenceCase } from "../ui/wording.ts";

interface ChoiceProps<Value extends string> {
  legend: string;
  options: readonly Value[];
  value: Value;
  onChange(value: Value): void;
  name?(value: Value): string;
}

/** One of a few, as a segmented control. */
export function Choice<Value extends string>({
  legend,
  options,
  value,
  onChange,
  name = sentenceCase,
}: ChoiceProps<Value>): VNode {
  const group = useId();
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {name(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function GameChoice(props: Omit<ChoiceProps<GameName>, "legend" | "name">): VNode {
  return <Choice legend="Game" name={(game) => rulesOf(game).title} {...props} />;
}

export function Item({
  icon,
  title,
  detail,
  onClick,
}: {
  icon: IconName;
  title: string;
  detail?: string;
  onClick(): void;
}): VNode {
  return (
    <button type="button" class="item" onClick={onClick}>
      <Icon name={icon} />
      <span>
        <b>{title}</b> {detail && <small>{detail}</small>}
      </span>
    </button>
  );
}
