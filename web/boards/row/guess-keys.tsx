import "../keys.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ALPHABETS, capitals, type Language } from "../../../shared/words/alphabets.ts";
import { rows as text } from "../../text/messages.ts";
import { Action, Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.ts";
import { shieldAt } from "../../ui/shield.tsx";
import { isBounce } from "../bounce.ts";
import type { RowInput } from "./controls.ts";

interface GuessKeysProps {
  language: Language;
  label: string;
  play(input: RowInput): void;
}

/** Takes the tray's place while a whole word is guessed, since that may need letters that the tray lacks. */
export const GuessKeys = memo(({ language, label, play }: GuessKeysProps): VNode => {
  const { rows } = ALPHABETS[language];
  const widest = Math.max(...rows.map((row, index) => row.length + (index === rows.length - 1 ? 1 : 0)));
  const lastTap = useRef<{ x: number; y: number; at: number }>(undefined);
  // A guess's last key takes the keys away, and the twin of that tap would land on a tile or on Reveal.
  useLayoutEffect(
    () => () => {
      const tap = lastTap.current;
      if (tap && isBounce(performance.now(), tap.at)) shieldAt(tap.x, tap.y);
    },
    [],
  );
  return (
    <section
      class="pocket keyboard guessing"
      aria-label={text.keyboard}
      style={{ "--keys": widest, "--rows": rows.length + 0.5 }}
      onPointerUp={({ clientX, clientY }) => {
        lastTap.current = { x: clientX, y: clientY, at: performance.now() };
      }}
    >
      <div class="tray-head">
        <span key={label}>{label}</span>
        <Action icon={icons.close} onClick={() => play({ kind: "stop guessing" })}>
          {text.stopGuessing}
        </Action>
      </div>
      {rows.map((row, index) => (
        <div key={row} class="keys" lang={language} translate={false}>
          {[...row].map((letter) => (
            <button
              key={letter}
              type="button"
              class="key"
              aria-label={letter}
              {...press(() => play({ kind: "type", letter }))}
            >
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
