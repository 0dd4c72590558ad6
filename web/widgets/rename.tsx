import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { groups, together } from "../text/messages.ts";
import { useRequest } from "./request.tsx";

interface RenameProps {
  label: string;
  /** The label of the field. */
  field: string;
  value: string;
  attempt(typed: string): Promise<string | undefined>;
}

/** A button that asks for a new name, in its own place. */
export function Rename({ label, field, value, attempt }: RenameProps): VNode {
  const [isEditing, setEditing] = useState<boolean>();
  const { run, isBusy, error } = useRequest();
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isEditing !== undefined) (isEditing ? input : opener).current?.focus();
    input.current?.form?.scrollIntoView({ block: "nearest" });
  }, [isEditing]);
  if (!isEditing)
    return (
      <button type="button" class="button" ref={opener} onClick={() => setEditing(true)}>
        {label}
      </button>
    );
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    run(async () => {
      const failure = await attempt(input.current?.value ?? "");
      if (!failure) setEditing(false);
      return failure;
    });
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      <div class="field">
        <label for={id}>{field}</label>
        <input id={id} autocomplete="off" ref={input} defaultValue={value} />
      </div>
      {error}
      <div class="buttons unexpected">
        <button type="button" class="button" onClick={() => setEditing(false)}>
          {together.cancel}
        </button>
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {groups.confirmRename}
        </button>
      </div>
    </form>
  );
}
