import type { VNode } from "preact";
import { excerpt } from "../../../shared/api/quote.ts";
import { LAYOUTS } from "../../../shared/lists/list.ts";
import { listEditor as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { partsOf, showing } from "./draft.ts";
import type { Editing } from "./editing.ts";

const TOP_WAYS = ["header", "entry"] as const;

/** Shows how the last text or file was parsed, and lets the user change that. */
export function ReadingChoices({ editing }: { editing: Editing }): VNode | null {
  const { source } = editing.draft.value;
  if (!source) return null;
  const { layout, header, top, unusedColumns } = source;
  return (
    <>
      <div class="list-layouts">
        <Choice
          legend={text.layout}
          options={LAYOUTS}
          names={text.layouts}
          value={layout}
          onChange={(layout) => editing.reread({ layout, header })}
        />
      </div>
      <Choice
        legend={text.atLine(top.line, excerpt(top.text))}
        options={TOP_WAYS}
        names={text.topWays}
        value={header ? "header" : "entry"}
        onChange={(way) => editing.reread({ layout, header: way === "header" })}
      />
      {unusedColumns.length > 0 && <p class="fine">{text.unusedColumns(unusedColumns.map(excerpt))}</p>}
    </>
  );
}

/** Chooses which list is shown, when the source held several. */
export function PartChoice({ editing }: { editing: Editing }): VNode | null {
  const parts = partsOf(editing.draft.value);
  if (parts.length === 1) return null;
  return (
    <div class="field">
      <label for="part">{text.parts(parts.length)}</label>
      <select
        id="part"
        value={editing.draft.value.place}
        onChange={({ currentTarget }) =>
          editing.change((draft) => showing(draft, currentTarget.selectedIndex))
        }
      >
        {parts.map(({ title }, place) => (
          <option key={place} value={place}>
            {title || place + 1}
          </option>
        ))}
      </select>
      {editing.destination && <p class="fine">{text.othersAreKept}</p>}
    </div>
  );
}
