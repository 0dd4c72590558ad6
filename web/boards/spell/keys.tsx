import "../keys.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ALPHABETS, isLetter, type Language } from "../../../shared/words/alphabets.ts";
import { isSeparator } from "../../../shared/words/phrase.ts";
import { boardText, play as frame, rows as rowText } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { press } from "../../ui/input.ts";
import { memo } from "../../ui/memo.ts";

const text = boardText("spell");

/** Every word gets these, so that their being there tells nothing about it. */
const OTHER_LETTERS = "àáâãäåæçèéêëìíîïñòóôõöøœßùúûüÿ";

/** The second set of keys, in as many rows as the first. It also has any rarer letter that the word needs. */
function otherRows(language: Language, spelling: string): string[] {
  const rare = [...spelling].filter((letter) => !isLetter(letter, language) && !isSeparator(letter));
  const letters = [...new Set([...OTHER_LETTERS, ...rare])];
  const { rows } = ALPHABETS[language];
  const across = Math.ceil((letters.length + 1) / rows.length);
  return rows.map((_, row) => letters.slice(row * across, (row + 1) * across).join(""));
}

interface KeysProps {
  language: Language;
  spelling: string;
  onType(character: string): void;
  onErase(): void;
  onCheck(): void;
}

/** The app's own keys, since a phone's would correct and suggest. */
export const Keys = memo(({ language, spelling, onType, onErase, onCheck }: KeysProps): VNode => {
  const [showsOthers, showOthers] = useState(false);
  const rows = showsOthers ? otherRows(language, spelling) : ALPHABETS[language].rows;
  const switchMark = showsOthers ? "ab" : "àé";
  const widest = Math.max(...rows.map((row, index) => row.length + (index === rows.length - 1 ? 1.5 : 0)));
  const key = (character: string): VNode => (
    <button
      key={character}
      type="button"
      class={character === " " ? "key space" : "key"}
      aria-label={frame.spell([character])}
      {...press(() => {
        onType(character);
        showOthers(false);
      })}
    >
      <span class="cap">{character === " " ? frame.spell([character]) : character}</span>
    </button>
  );
  return (
    <section
      class="pocket keyboard spelling"
      aria-label={rowText.keyboard}
      style={{ "--keys": widest, "--rows": rows.length + 1 }}
    >
      {rows.map((row, index) => (
        <div key={index} class="keys" lang={language} translate={false}>
          {[...row].map(key)}
          {index === rows.length - 1 && (
            <button type="button" class="key wide" aria-label={rowText.erase} {...press(onErase)}>
              <span class="cap">
                <Icon path={icons.erase} />
              </span>
            </button>
          )}
        </div>
      ))}
      <div class="keys">
        <button
          type="button"
          class="key wide"
          translate={false}
          aria-label={`${switchMark}: ${text.otherLetters}`}
          {...press(() => showOthers(!showsOthers))}
        >
          <span class="cap">{switchMark}</span>
        </button>
        {[..."' -"].map(key)}
        <button type="button" class="key check" onClick={onCheck}>
          <span class="cap">{text.check}</span>
        </button>
      </div>
    </section>
  );
});
