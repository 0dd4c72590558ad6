import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { settle } from "../../navigation/navigation.ts";
import { privacy as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { withOutage } from "../../widgets/outage.ts";
import { eraseEverywhere, eraseFromDevice, type Setback } from "./erase.ts";

export function JustDeleted(): VNode | null {
  const [isJustDeleted] = useState(location.hash === "#deleted");
  // Back or Forward may return here after more games have been played.
  useEffect(() => {
    if (isJustDeleted) settle(location.pathname);
  }, []);
  if (!isJustDeleted) return null;
  return (
    <p role="status">
      <b>{text.deleted}</b>
    </p>
  );
}

type State = "idle" | "asking" | "working" | Setback;
type Choice = keyof typeof text.choices;

/** The harmless choice comes first, and takes the focus. */
const CHOICES: Partial<Record<State, Choice[]>> = {
  idle: ["ask"],
  asking: ["keep", "erase"],
  working: ["stop"],
};
const AFTER_SETBACK: Choice[] = ["retry", "deviceOnly"];
const DESTRUCTIVE: Choice[] = ["ask", "erase", "deviceOnly"];

export function Eraser(): VNode {
  const [{ state, progress }, setStatus] = useState<{ state: State; progress?: string }>({ state: "idle" });
  const stop = useRef<AbortController | undefined>(undefined);
  const buttons = useRef<HTMLDivElement>(null);
  const shown = useRef(state);
  useEffect(() => {
    if (shown.current === state) return;
    shown.current = state;
    buttons.current?.querySelector("button")?.focus({ preventScroll: true });
    buttons.current?.scrollIntoView({ block: "nearest" });
  }, [state]);
  // Leaving the page stops the deletion, so that a game played afterwards is not deleted.
  useEffect(() => () => stop.current?.abort(), []);

  const run = async (erase: (signal: AbortSignal) => Promise<Setback | undefined>): Promise<void> => {
    stop.current = new AbortController();
    const { signal } = stop.current;
    setStatus({ state: "working" });
    signal.onabort = () => setStatus({ state: "stopped" });
    const setback = await erase(signal);
    if (setback && !signal.aborted) setStatus({ state: setback });
  };
  const erase = (): Promise<void> =>
    run((signal) =>
      eraseEverywhere(signal, (done, total) => {
        if (!signal.aborted) setStatus({ state: "working", progress: text.progress(done, total) });
      }),
    );
  const actions: Record<Choice, () => unknown> = {
    ask: () => setStatus({ state: "asking" }),
    keep: () => setStatus({ state: "idle" }),
    erase,
    retry: erase,
    stop: () => stop.current?.abort(),
    deviceOnly: () => run(eraseFromDevice),
  };
  const lines = { ...text.states, idle: undefined };
  const line = state === "unreached" ? withOutage(text.states.unreached) : lines[state];
  return (
    <div class={state === "idle" ? "stack" : "stack asking"}>
      {state === "asking" && (
        <p id="erased" class="fine">
          {text.erased}
        </p>
      )}
      <p role="status" class={CHOICES[state] ? "report" : "error"} aria-busy={state === "working"}>
        <LiveText>{progress ?? line}</LiveText>
      </p>
      <div class="buttons unexpected" ref={buttons} key={state}>
        {(CHOICES[state] ?? AFTER_SETBACK).map((choice) => (
          <button
            key={choice}
            type="button"
            class={DESTRUCTIVE.includes(choice) ? "button danger" : "button"}
            aria-describedby={choice === "erase" ? "erased" : undefined}
            onClick={actions[choice]}
          >
            {text.choices[choice]}
          </button>
        ))}
      </div>
    </div>
  );
}
