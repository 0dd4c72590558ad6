import type { VNode } from "preact";
import { ALPHABETS } from "../../../shared/alphabets.ts";
import type { Game } from "../../../shared/game.ts";
import { Icon } from "../../ui/icon.tsx";
import { press } from "../../ui/input.ts";
import { capitals } from "../../ui/wording.ts";
import { type KeyState, keyState } from "./knowledge.ts";

export function Keyboard({
  game,
  onLetter,
}: {
  game: Game<"in-and-out">;
  onLetter(letter: string): void;
}): VNode {
  const { rows } = ALPHABETS[game.language];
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
            return (
              <button
                type="button"
                class="key"
                key={letter}
                data-used={state.used || undefined}
                data-outlook={state.outlook}
                aria-label={describe(letter, state, game.view.mode.toUpperCase())}
                {...press(() => onLetter(letter))}
              >
                <span class="cap" lang={game.language}>
                  {capitals(letter, game.language)}
                  {state.inWord !== undefined && <Icon name={state.inWord ? "check" : "close"} />}
                </span>
              </button>
            );
          })}
        </div>
      ))}
    </section>
  );
}

function describe(letter: string, { inWord, used, outlook }: KeyState, mode: string): string {
  if (inWord === undefined) return letter;
  const facts = [letter, inWord ? "in the word" : "not in the word", used && `used in ${mode} mode`];
  return [...facts, outlook === "free" ? "free" : "costs a guess"].filter(Boolean).join(", ");
}
