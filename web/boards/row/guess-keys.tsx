import "../keys.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ALPHABETS, capitals, type Language } from "../../../shared/words/alphabets.ts";
import { rows as text } from "../../text/messages.ts";
import { Action, Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.ts";
import { shieldScreen } from "../../ui/shield.tsx";
import { isBounce } from "../bounce.ts";
import type { RowInput } from "./controls.ts";

/** How long after one key a finger may still be on its way to the next. */
const NEXT_KEY_MS = 700;

interface GuessKeysProps {
  language: Language;
  label: string;
  /** Whether the draft is a word that waits for Enter. */
  mayEnter: boolean;
  play(input: RowInput): void;
}

/** A keyboard in the tray's place. Its keys make the same draft as a real one's. */
export const GuessKeys = memo(({ language, label, mayEnter, play }: GuessKeysProps): VNode => {
  const { rows } = ALPHABETS[language];
  const widest = Math.max(...rows.map((row, index) => row.length + (index === rows.length - 1 ? 1 : 0)));
  const lastKeyAt = useRef<number>(undefined);
  // A word takes the keys away, perhaps before its placed end is typed. The next tap would land on a tile or a button.
  useLayoutEffect(
    () => () => {
      if (isBounce(performance.now(), lastKeyAt.current)) shieldScreen(NEXT_KEY_MS);
    },
    [],
  );
  const type = (letter: string): void => {
    lastKeyAt.current = performance.now();
    play({ kind: "type", letter });
  };
  return (
    <section
      class="pocket keyboard guessing"
      aria-label={text.keyboard}
      style={{ "--keys": widest, "--rows": rows.length + 0.5 }}
    >
      <div class="tray-head">
        {mayEnter ? (
          <Action icon={icons.check} onClick={() => play({ kind: "enter" })}>
            {text.enter}
          </Action>
        ) : (
          <span key={label}>{label}</span>
        )}
        <Action icon={icons.close} onClick={() => play({ kind: "stop guessing" })}>
          {text.stopGuessing}
        </Action>
      </div>
      {rows.map((row, index) => (
        <div key={row} class="keys" lang={language} translate={false}>
          {[...row].map((letter) => (
            <button key={letter} type="button" class="key" aria-label={letter} {...press(() => type(letter))}>
              <span class="cap">{capitals(letter, language)}</span>
            </button>
          ))}
          {index === rows.length - 1 && (
            <button
              type="button"
              class="key erase"
              aria-label={text.erase}
              {...press(() => play({ kind: "erase" }))}
            >
              <span class="cap">
                <Icon path={icons.erase} />
              </span>
            </button>
          )}
        </div>
      ))}
    </section>
  );
});
