import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { meanings } from "../../session/meanings.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { Word } from "../word.tsx";

const text = boardText("climb");

const WIDEST_WORD = 16;

interface ExplainedProps {
  word: string;
  language: Language;
  isSolved: boolean;
}

function Explained({ word, language, isSolved }: ExplainedProps): VNode {
  return (
    <>
      <Word
        key={word}
        slots={[...word]}
        widest={WIDEST_WORD}
        status={isSolved ? "won" : "lost"}
        label={isSolved ? word : text.unsolved(word)}
        draw={(slot) => (
          <span key={slot} class={isSolved ? "tile" : "blank"} lang={language} style={{ "--turn": slot }}>
            {capitals(word.charAt(slot), language)}
          </span>
        )}
      />
      <p class="sense" lang={language}>
        <LiveText>{meanings.value[language]?.(word)}</LiveText>
      </p>
    </>
  );
}

/** The stage of a rest: the word that has just been solved, and its meaning. */
export function LastWord({ game: { view, language } }: { game: Game<"climb"> }): VNode {
  return (
    <section class="stage ledge" aria-label={frame.board}>
      <Explained word={view.climbed.at(-1)?.word ?? ""} language={language} isSolved />
    </section>
  );
}

/** The stage of an ending: the word that ended the climb, and a button to see each earlier one in its place. */
export function Words({ game: { view, language, puzzle } }: { game: Game<"climb"> }): VNode {
  const [chosen, choose] = useState(view.step);
  const words = (puzzle?.steps ?? []).slice(0, view.step + 1).map(({ word }) => word);
  const buttons = words.map((word, step) => (
    <li key={step}>
      <button type="button" aria-pressed={step === chosen} data-repeats onClick={() => choose(step)}>
        <small>{step + 1}</small> {capitals(word, language)}
      </button>
    </li>
  ));
  return (
    <section class="stage ledge" aria-label={frame.board}>
      <div class="explained" aria-live="polite">
        <Explained word={words[chosen] ?? ""} language={language} isSolved={chosen < view.climbed.length} />
      </div>
      {words.length > 1 && (
        <ol class="climbed" reversed aria-label={text.words} lang={language} translate={false}>
          {buttons.reverse()}
        </ol>
      )}
    </section>
  );
}
