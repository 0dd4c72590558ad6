import type { TargetedEvent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listEditor as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import type { Editing } from "./editing.ts";
import { Failure } from "./failure.tsx";

/** The box and the file picker through which words are added. */
export function Source({ editing }: { editing: Editing }): VNode {
  const { typed, rows } = editing.draft.value;
  const onInput = (event: TargetedEvent<HTMLTextAreaElement, InputEvent>): void => {
    const { value } = event.currentTarget;
    editing.set({ typed: value });
    if (!typed.trim() && /^insertFrom(Paste|Drop)/.test(event.inputType)) editing.readTyped();
  };
  const onFile = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (file) await editing.readFile(file);
    // Clearing the input lets the same file be chosen again.
    input.value = "";
  };
  return (
    <>
      <div class="field">
        <label for="typed">
          <LiveText>{rows.length > 0 ? text.moreWords : text.words}</LiveText>
        </label>
        <textarea
          autocomplete="off"
          id="typed"
          class="list-source"
          rows={rows.length > 0 && !typed ? 2 : 6}
          placeholder={rows.length > 0 ? undefined : text.example}
          autoCapitalize="none"
          autoCorrect="off"
          value={typed}
          aria-describedby="source-error"
          onInput={onInput}
        />
        <Failure editing={editing} at="source" />
      </div>
      <div class="buttons">
        <label class="button file">
          {text.chooseFile}
          <input type="file" onChange={onFile} />
        </label>
        {(typed.trim() || rows.length === 0) && (
          <button type="button" class="button primary" onClick={() => editing.save()}>
            {text.add}
          </button>
        )}
      </div>
      {editing.waiting.value && <ReplaceOrAdd editing={editing} />}
    </>
  );
}

function ReplaceOrAdd({ editing }: { editing: Editing }): VNode {
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => first.current?.focus(), []);
  return (
    <div class="asking stack">
      <p role="status">{text.replaceOrAdd}</p>
      <div class="buttons">
        <button type="button" class="button" ref={first} onClick={() => editing.takeFile("add")}>
          {text.addFile}
        </button>
        <button type="button" class="button primary" onClick={() => editing.takeFile("replace")}>
          {text.replaceWithFile}
        </button>
      </div>
    </div>
  );
}
