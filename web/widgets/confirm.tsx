import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { together as text } from "../text/messages.ts";
import { type Attempt, useRequest } from "./request.tsx";

interface ConfirmProps {
  label: string;
  question: string | VNode;
  /** The label of the button that confirms. */
  answer: string;
  attempt: Attempt;
}

/** A button for what cannot be undone. It asks first, in its own place. */
export function Confirm({ label, question, answer, attempt }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState<boolean>();
  const { run, isBusy, error } = useRequest();
  const first = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isAsking === undefined) return;
    first.current?.focus({ preventScroll: true });
    (first.current?.closest(".asking") ?? first.current)?.scrollIntoView({ block: "nearest" });
  }, [isAsking]);
  if (!isAsking)
    return (
      <button type="button" class="button danger" ref={first} onClick={() => setAsking(true)}>
        {label}
      </button>
    );
  return (
    <div class="asking stack">
      <p role="status">{question}</p>
      {error}
      <div class="buttons unexpected">
        <button type="button" class="button" ref={first} onClick={() => setAsking(false)}>
          {text.cancel}
        </button>
        <button type="button" class="button danger" aria-busy={isBusy} onClick={() => run(attempt)}>
          {answer}
        </button>
      </div>
    </div>
  );
}
