import "./editor.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LIST_GAMES, type ListGame } from "../../../shared/lists/list.ts";
import { listEditor as text } from "../../text/messages.ts";
import { Choice, GameChoice, LanguageField } from "../../ui/controls.tsx";
import { Page } from "../../ui/page.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import type { Editing } from "./editing.ts";
import { Failure } from "./failure.tsx";
import { Preview } from "./preview.tsx";
import { PartChoice, ReadingChoices } from "./reading-choices.tsx";
import { Source } from "./source.tsx";

const CLUE_WAYS = ["shown", "asked"] as const;
const FIELD_AT = { source: "#typed", title: "#title", save: ".list-rows [aria-invalid='true']" };

/** `children` are the fields of the list's destination, which come before Save. */
export function Editor({ editing, children }: { editing: Editing; children?: ComponentChildren }): VNode {
  const { title, game, showClues, rows, others } = editing.draft.value;
  const failure = editing.failure.value;
  useEffect(() => {
    const input = failure && document.querySelector<HTMLElement>(FIELD_AT[failure.at]);
    input?.focus({ preventScroll: true });
    // The whole field is centred, since the floating Save button could cover the error under the input.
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
      <ReadingChoices editing={editing} />
      <PartChoice editing={editing} />
      <Preview editing={editing} />
      {rows.length + others.length > 0 && (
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
              {others.length > 0 ? text.saveAll : text.save}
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
