import type { ComponentChildren, VNode } from "preact";
import { make as text } from "../../text/messages.ts";
import { languageLabel } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import type { Making } from "./making.ts";
import { otherReadings } from "./word-entry.ts";

/** A phone's keyboard must not correct what is to be played. */
export const AS_TYPED = { autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;

interface FieldProps extends Partial<typeof AS_TYPED> {
  id: string;
  label: string;
  value: string;
  error: string | undefined;
  lang?: string;
  class?: string | undefined;
  placeholder?: string;
  onText(value: string): void;
  /** A button to show beside the input. */
  children?: ComponentChildren;
}

/**
 * This bounds the stored draft. It is far above each field's own limit, so that a long text gets an error and
 * is not cut.
 */
export const MAX_TYPED = 2_000;

export function Field({ label, error, onText, children, ...input }: FieldProps): VNode {
  return (
    <div class="field">
      <label for={input.id}>{label}</label>
      <div class="with-button">
        <input
          {...input}
          autocomplete="off"
          maxLength={MAX_TYPED}
          aria-invalid={error !== undefined}
          aria-describedby={`${input.id}-error`}
          onInput={({ currentTarget }) => onText(currentTarget.value)}
        />
        {children}
      </div>
      <p id={`${input.id}-error`} class="error" role="alert">
        <LiveText>{error}</LiveText>
      </p>
    </div>
  );
}

/** Offers other languages, or dropping accents, when the chosen language lacks some of the letters. */
export function OtherReadings({ making, letters }: { making: Making; letters: string }): VNode | null {
  const offered = otherReadings(letters, making.draft.value);
  if (offered.length === 0) return null;
  return (
    <fieldset class="readings">
      <legend>{text.playItIn}</legend>
      <div class="buttons">
        {offered.map(({ language, dropsAccents }) => (
          <button
            key={language}
            type="button"
            class="button"
            onClick={() => making.setAndRefill({ language, dropsAccents })}
          >
            {dropsAccents ? text.withoutAccents(languageLabel(language)) : languageLabel(language)}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
