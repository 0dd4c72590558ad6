import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { make as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { AS_TYPED, Field, OtherReadings } from "./fields.tsx";
import type { Making } from "./making.ts";

/** Enter in one of its fields presses the button that names this form. */
export const WORD_FORM = "word-form";

/** The fields for In And Out and Jumble. The word is masked, since the next player may be watching. */
export function WordFields({ making }: { making: Making }): VNode {
  const [isMasked, setMasked] = useState(true);
  const { word, clue, language } = making.draft.value;
  const { errors } = making.entry.value;
  return (
    <form id={WORD_FORM} class="stack" onSubmit={(event) => event.preventDefault()}>
      {/* A password field would offer to save the word, and would lock out other keyboards. */}
      <Field
        {...AS_TYPED}
        id="word"
        label={text.word}
        lang={language}
        class={isMasked ? "masked" : undefined}
        value={word}
        error={word.trim() || making.isChecked.value ? errors.word : undefined}
        onText={(typed) => making.set({ word: typed })}
      >
        <button type="button" class="button" onClick={() => setMasked(!isMasked)}>
          <LiveText>{isMasked ? text.show : text.hide}</LiveText>
        </button>
      </Field>
      <OtherReadings making={making} letters={word} />
      <Field
        id="clue"
        label={text.clue}
        value={clue}
        error={errors.clue}
        onText={(typed) => making.set({ clue: typed })}
      />
    </form>
  );
}
