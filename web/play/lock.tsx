import "./lock.css";
import type { VNode } from "preact";
import type { SealedSession } from "../session/sealed-session.ts";
import { sealed as text } from "../text/messages.ts";

const MAX_SHOWN = 12;

/** The last is always there, since it may be giving up. */
function shortened(names: string[]): string[] {
  if (names.length <= MAX_SHOWN) return names;
  return [...names.slice(0, MAX_SHOWN - 2), text.more(names.length - MAX_SHOWN + 1), ...names.slice(-1)];
}

/** Covers the keys or the tray while a sealed game takes no input, and shows what waits. */
export function lockOf({ locked }: SealedSession): VNode | undefined {
  return (
    locked.value && (
      <section class="pocket lock" role="alert">
        <h2>{text.locked}</h2>
        <ol translate={false}>
          {shortened(locked.value).map((name, index) => (
            <li key={index}>{name}</li>
          ))}
        </ol>
        <p>{text.willBePlayed}</p>
      </section>
    )
  );
}
