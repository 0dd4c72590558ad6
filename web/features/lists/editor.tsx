import "./editor.css";
import type { ComponentChildren, TargetedEvent, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LIST_GAMES, type ListGame } from "../../../shared/lists/list.ts";
import { listEditor as text } from "../../text/messages.ts";
import { Choice, GameChoice, LanguageField } from "../../ui/controls.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import type { Editing } from "./editing.ts";
import { Preview } from "./preview.tsx";

const CLUE_WAYS = ["shown", "asked"] as const;
const FIELD_AT = { source: "#typed", title: "#title", save: ".list-rows [aria-invalid='true']" };

/** `children` are the fields of the list's destination, which come before Save. */
export function Editor({ editing, children }: { editing: Editing; children?: ComponentChildren }): VNode {
  const { title, game, showClues, rows } = editing.draft.value;
  const failure = editing.failure.value;
  useEffect(() => {
    const input = failure && document.querySelector<HTMLElement>(FIELD_AT[failure.at]);
    input?.focus({ preventScroll: true });
    // Its message is under it, where the Save button may float.
    input?.closest(".field")?.scrollIntoView({ block: "center" });
  }, [failure]);
  return (
    <Page title={editing.isNew ? text.make : text.edit}>
      <Source editing={editing} />
      {rows.length === 0 && (
        <p class="fine">
          <a href="/shelf">{text.toShelf}</a>
        </p>
      )}
      <Preview editing={editing} />
      {rows.length > 0 && (
        <>
          <div class="field">
            <label for="title">{text.title}</label>
            <input
              id="title"
              dir="auto"
              autocomplete="off"
              placeholder={editing.destination?.untitled ?? text.titleExample}
              value={title}
              aria-invalid={failure?.at === "title"}
              aria-describedby="title-error"
              onInput={({ currentTarget }) => editing.set({ title: currentTarget.value })}
            />
            <Failure editing={editing} at="title" />
          </div>
          <GameChoice<ListGame>
            options={LIST_GAMES}
            value={game}
            onChange={(game) => editing.set({ game })}
          />
          <LanguageField value={editing.language.value} onChange={(language) => editing.set({ language })} />
          {rows.some(({ clue }) => clue) && (
            <Choice
              legend={text.clues}
              options={CLUE_WAYS}
              names={text.clueWays}
              value={showClues ? "shown" : "asked"}
              onChange={(way) => editing.set({ showClues: way === "shown" })}
            />
          )}
          {children}
          <div class="in-reach">
            <Failure editing={editing} at="save" />
            <button type="button" class="button primary" onClick={() => editing.save()}>
              {text.save}
            </button>
          </div>
          {editing.hasChanged && (
            <Confirm
              label={text.discard}
              question={text.discardQuestion}
              answer={text.confirmDiscard}
              attempt={async () => void editing.discard()}
            />
          )}
        </>
      )}
    </Page>
  );
}

function Failure({ editing, at }: { editing: Editing; at: keyof typeof FIELD_AT }): VNode {
  const failure = editing.failure.value;
  return (
    <p id={`${at}-error`} class="error report" role="alert">
      <LiveText>{failure?.at === at ? failure.line : undefined}</LiveText>
    </p>
  );
}

/** Where words come in: pasted, typed or from a file. */
function Source({ editing }: { editing: Editing }): VNode {
  const { typed, rows } = editing.draft.value;
  const onInput = (event: TargetedEvent<HTMLTextAreaElement, InputEvent>): void => {
    const { value } = event.currentTarget;
    editing.set({ typed: value });
    if (!typed.trim() && /^insertFrom(Paste|Drop)/.test(event.inputType)) editing.readTyped();
  };
  const onFile = async ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> => {
    const file = input.files?.[0];
    if (file) await editing.readFile(file);
    // So that choosing the same file again counts as a change.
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
    </>
  );
}
