import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { meanings } from "../../session/meanings.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { Clue } from "../../ui/clue.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { Word } from "../word.tsx";

const text = boardText("climb");

const WIDEST_WORD = 16;

/** A step that has been solved, or has ended the climb. A clue that came with its word stands for its meaning. */
function Explained({ game: { view, language, puzzle }, step }: { game: Game<"climb">; step: number }): VNode {
  const [solved, given] = [view.climbed[step], puzzle?.steps[step]];
  const { word = "", written } = solved ?? given ?? {};
  return (
    <>
      <Word
        key={word}
        slots={[...word]}
        widest={WIDEST_WORD}
        status={solved ? "won" : "lost"}
        label={solved ? word : text.unsolved(word)}
        draw={(slot) => (
          <span key={slot} class={solved ? "tile" : "blank"} lang={language} style={{ "--turn": slot }}>
            {capitals(word.charAt(slot), language)}
          </span>
        )}
      />
      {written && (
        <p class="as-written" lang={language} translate={false}>
          {written}
        </p>
      )}
      <p class="sense" lang={given?.clue ? undefined : language}>
        {given?.clue ? (
          <span key={word} dir="auto">
            <Clue clue={given.clue} />
          </span>
        ) : (
          <LiveText>{meanings.value[language]?.(word)}</LiveText>
        )}
      </p>
    </>
  );
}

/** The stage of a rest: the word that has just been solved, and its meaning. */
export function LastWord({ game }: { game: Game<"climb"> }): VNode {
  return (
    <section class="stage ledge" aria-label={frame.board}>
      <Explained game={game} step={game.view.step - 1} />
    </section>
  );
}

/** The stage of an ending: the word that ended the climb, and a button to see each earlier one in its place. */
export function Words({ game }: { game: Game<"climb"> }): VNode {
  const { view, language, puzzle } = game;
  const [chosen, choose] = useState(view.step);
  const words = (puzzle?.steps ?? [])
    .slice(0, view.step + 1)
    .map(({ word, written }) => written ?? capitals(word, language));
  const buttons = words.map((word, step) => (
    <li key={step}>
      <button
        type="button"
        aria-pressed={step === chosen}
        aria-label={view.climbed[step] ? undefined : text.unsolved(word)}
        data-unsolved={!view.climbed[step] || undefined}
        data-repeats
        onClick={() => choose(step)}
      >
        <small>{view.climbed[step] ? step + 1 : "✕"}</small> {word}
      </button>
    </li>
  ));
  return (
    <section class="stage ledge" aria-label={frame.board}>
      <div class="explained" aria-live="polite">
        <Explained game={game} step={chosen} />
      </div>
      {words.length > 1 && (
        <ol class="climbed" reversed aria-label={text.words} lang={language} translate={false}>
          {buttons.reverse()}
        </ol>
      )}
    </section>
  );
}
