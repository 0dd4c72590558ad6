import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { keysFor } from "../../../shared/games/in-and-out/accents.ts";
import { ALPHABETS, capitals, type Language } from "../../../shared/words/alphabets.ts";
import { inAndOut as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.ts";
import { type KeyState, keyState } from "./controls.ts";

export type NameKey = (letter: string, state: KeyState | undefined, isGold: boolean) => string;

/** What a climb changes about the keys: its gold letters, and their names for a screen reader. */
export interface KeyMarks {
  gold?: string[] | undefined;
  nameKey?: NameKey | undefined;
}

const usualName: NameKey = (letter, state) =>
  state ? text.key(letter, state.inWord, state.usedIn, state.outlook === "free") : letter;

interface KeyboardProps extends KeyMarks {
  game: Game<"in-and-out">;
  onLetter(letter: string): void;
}

export function Keyboard({ game, onLetter, gold = [], nameKey = usualName }: KeyboardProps): VNode {
  const { language, view } = game;
  const rows = ALPHABETS[language].rows
    .map((row) => [...row].filter((letter) => keysFor(letter, view) === letter).join(""))
    .filter(Boolean);
  return (
    <section
      class="pocket keyboard"
      aria-label={text.keyboard}
      translate={false}
      style={{ "--keys": Math.max(...rows.map((row) => row.length)), "--rows": rows.length }}
    >
      {rows.map((row) => {
        const states = [...row].map((letter) => keyState(game, letter));
        return (
          <KeyRow
            key={row}
            row={row}
            states={states}
            gold={gold.filter((letter) => row.includes(letter))}
            nameKey={nameKey}
            language={language}
            onLetter={onLetter}
          />
        );
      })}
    </section>
  );
}

interface RowProps extends Pick<KeyboardProps, "onLetter"> {
  row: string;
  states: (KeyState | undefined)[];
  gold: string[];
  nameKey: NameKey;
  language: Language;
}

const KeyRow = memo(
  ({ row, states, gold, ...shared }: RowProps): VNode => (
    <div class="keys">
      {[...row].map((letter, index) => (
        <Key key={letter} letter={letter} state={states[index]} isGold={gold.includes(letter)} {...shared} />
      ))}
    </div>
  ),
);

interface KeyProps extends Omit<RowProps, "row" | "states" | "gold"> {
  letter: string;
  state: KeyState | undefined;
  isGold: boolean;
}

const Key = memo(
  ({ letter, language, state, isGold, nameKey, onLetter }: KeyProps): VNode => (
    <button
      type="button"
      class="key"
      data-used={state?.usedIn && true}
      data-outlook={state?.outlook}
      data-gold={isGold || undefined}
      aria-label={nameKey(letter, state, isGold)}
      {...press(() => onLetter(letter))}
    >
      <span class="cap" lang={language} data-tag={state && text.tags[state.outlook]}>
        {capitals(letter, language)}
        {state && <Icon path={state.inWord ? icons.check : icons.close} />}
      </span>
    </button>
  ),
);
