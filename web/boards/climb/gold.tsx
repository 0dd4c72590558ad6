import "./gold.css";
import type { VNode } from "preact";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { boardText } from "../../text/messages.ts";
import type { Press } from "../in-and-out/controls.ts";
import type { NameKey } from "../in-and-out/keyboard.tsx";

const text = boardText("climb");

export const nameKey: NameKey = (letter, state, isGold) => {
  if (isGold) return text.goldKey(letter);
  return state ? text.key(letter, state.inWord, state.outlook === "free") : letter;
};

interface GoldWayProps {
  gold: string[];
  language: Language;
  play(press: Press): void;
}

/** The way back from OUT that wins a life. */
export function GoldWay({ gold, language, play }: GoldWayProps): VNode {
  return (
    <div class="way gold">
      <b>{text.goldWay}</b>
      <div class="gold-letters" lang={language} translate={false}>
        {gold.map((letter) => (
          <button
            key={letter}
            type="button"
            aria-label={text.goldKey(letter)}
            onClick={() => play({ letter, at: performance.now() })}
          >
            {capitals(letter, language)}
          </button>
        ))}
      </div>
    </div>
  );
}
