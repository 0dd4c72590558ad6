import type { ComponentChildren, VNode } from "preact";
import { parseName } from "../../shared/people/seat.ts";
import { writeIfPossible } from "../storage/device.ts";
import { LAST_NAME } from "../storage/last-name.ts";
import { lastName } from "../storage/queries.ts";
import { together as text } from "../text/messages.ts";
import { explain } from "../text/reasons.ts";
import { useRequest } from "./request.tsx";

interface NameFormProps {
  submit: string;
  onName(name: string, form: FormData): Promise<string | undefined>;
  /** Whether people take turns on this device, so that no name is offered or remembered. */
  isShared?: true;
  /** Fields before the name. */
  first?: ComponentChildren;
  children?: ComponentChildren;
}

/** Asks for the name that a seat will have, in a race or a group. */
export function NameForm({ submit, onName, isShared, first, children }: NameFormProps): VNode {
  const { run, isBusy, error } = useRequest();
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget as HTMLFormElement);
    const typed = parseName(`${form.get("name")}`);
    if (typed.ok && !isShared)
      void writeIfPossible((transaction) => LAST_NAME.change(transaction, () => typed.name));
    run(async () => {
      if (typed.ok) return onName(typed.name, form);
      return typed.reason.code === "name-invisible" ? text.nameMissing : explain(typed.reason);
    });
  };
  return (
    <form class="stack" onSubmit={onSubmit}>
      {first}
      <div class="field">
        <label for="name">{text.yourName}</label>
        <input
          id="name"
          name="name"
          // Otherwise the browser would remember the name, and deleting the player's data could not remove it.
          autocomplete="off"
          autoCorrect="off"
          defaultValue={isShared ? undefined : lastName.value}
        />
      </div>
      {children}
      <div class="in-reach">
        {error}
        <button type="submit" class="button primary" aria-busy={isBusy}>
          {submit}
        </button>
      </div>
    </form>
  );
}
