import type { VNode } from "preact";
import { ALPHABETS, type Language } from "../../../shared/alphabets.ts";
import type { Game } from "../../../shared/game.ts";
import { Icon } from "../../ui/icon.tsx";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.tsx";
import { capitals } from "../../ui/wording.ts";
import { type KeyState, keyState } from "./knowledge.ts";

interface KeyboardProps {
  game: Game<"in-and-out">;
  onLetter(letter: string): void;
}

export function Keyboard({ game, onLetter }: KeyboardProps): VNode {
  const { language, view } = game;
  const { rows } = ALPHABETS[language];
  return (
    <section
      class="pocket keyboard"
      aria-label="Keyboard"
      style={{ "--keys": Math.max(...rows.map((row) => row.length)), "--rows": rows.length }}
    >
      {rows.map((row) => (
        <div class="keys" key={row}>
          {[...row].map((letter) => {
            const state = keyState(game, letter);
            const label = describe(letter, state, view.mode.toUpperCase());
            return (
              <Key
                key={letter}
                letter={letter}
                language={language}
                label={label}
                onLetter={onLetter}
                {...state}
              />
            );
          })}
        </div>
      ))}
    </section>
  );
}

interface KeyProps extends KeyState {
  letter: string;
  language: Language;
  label: string;
  onLetter(letter: string): void;
}

const Key = memo(
  ({ letter, language, label, inWord, used, outlook, onLetter }: KeyProps): VNode => (
    <button
      type="button"
      class="key"
      data-used={used || undefined}
      data-outlook={outlook}
      aria-label={label}
      {...press(() => onLetter(letter))}
    >
      <span class="cap" lang={language}>
        {capitals(letter, language)}
        {inWord !== undefined && <Icon name={inWord ? "check" : "close"} />}
      </span>
    </button>
  ),
);

function describe(letter: string, { inWord, used, outlook }: KeyState, mode: string): string {
  if (inWord === undefined) return letter;
  const facts = [letter, inWord ? "in the word" : "not in the word", used && `used in ${mode} mode`];
  return [...facts, outlook === "free" ? "free" : "costs a guess"].filter(Boolean).join(", ");
}
