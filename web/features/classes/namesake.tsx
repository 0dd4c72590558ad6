import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Membership } from "../../storage/records.ts";
import { pupils as text } from "../../text/messages.ts";
import { NameForm } from "../../widgets/name-form.tsx";
import { useRequest } from "../../widgets/request.tsx";
import { answer, namesake, withdraw } from "./joining.ts";

/**
 * Asks a pupil whether they are the pupil of that name who is already in the class. It shows the name as they
 * typed it, so that the roster stays secret.
 */
export function Namesake({ pupil: { key, name = "" } }: { pupil: Membership }): VNode {
  const [isSomeoneElse, setSomeoneElse] = useState(false);
  const { run, isBusy, error } = useRequest();
  const question = useRef<HTMLHeadingElement>(null);
  useEffect(() => question.current?.focus(), [isSomeoneElse]);
  const goBack = (): void => {
    namesake.value = undefined;
    void withdraw(key);
  };
  return (
    <>
      <h2 key={isSomeoneElse} ref={question} tabIndex={-1}>
        {isSomeoneElse ? text.otherName : text.isThatYou(name)}
      </h2>
      {isSomeoneElse ? (
        <NameForm submit={text.start} isShared onName={(other) => answer(key, other, "refuse")} />
      ) : (
        <div class="stack unexpected">
          {error}
          <button
            type="button"
            class="button primary"
            aria-busy={isBusy}
            onClick={() => run(() => answer(key, name, "share"))}
          >
            {text.thatIsMe}
          </button>
          <button type="button" class="button" onClick={() => isBusy || setSomeoneElse(true)}>
            {text.notMe}
          </button>
          <a class="button" href="/join" onClick={() => withdraw(key)}>
            {text.scanCard}
          </a>
        </div>
      )}
      <button type="button" class="button" onClick={goBack}>
        {text.back}
      </button>
    </>
  );
}
