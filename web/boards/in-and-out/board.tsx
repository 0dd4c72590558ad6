import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fold, isLetter } from "../../../shared/alphabets.ts";
import type { Game } from "../../../shared/game.ts";
import { type Mode, STARTING_GUESSES } from "../../../shared/games/in-and-out.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.tsx";
import { sketch, sketchLetter } from "../../ui/sketch.ts";
import { capitals, EMPTY, spell } from "../../ui/wording.ts";
import type { BoardProps } from "../index.ts";
import { Keyboard } from "./keyboard.tsx";
import { guessesLeft } from "./narration.ts";

export { narrate } from "./narration.ts";

/** A second press of one key this soon is a bounce, and as a repeat it would cost a guess. */
const BOUNCE_MS = 300;

export function Board({ game, onMove }: BoardProps<"in-and-out">): VNode {
  const { view, language } = game;
  const playing = game.status === "playing";
  const { mode } = view;
  const last = useRef({ letter: "", at: 0 });

  const onLetter = useHandler((letter: string): void => {
    const at = performance.now();
    if (letter === last.current.letter && at - last.current.at < BOUNCE_MS) return;
    last.current = { letter, at };
    const next = onMove({ letter });
    if (next) sketchVerdict(next);
  });

  useTyping((key) => {
    const letter = fold(key, language);
    if (!playing || !isLetter(letter, language)) return false;
    onLetter(letter);
    return true;
  });

  // The whole page takes the mode's colours. With `:has()`, every change to the page would have to check it.
  useLayoutEffect(() => {
    document.body.dataset.mode = mode;
    return () => delete document.body.dataset.mode;
  }, [mode]);

  return (
    <>
      <section class="stage in-and-out" aria-label="Board">
        <div class="modes">
          <i class={`thumb ${view.mode}`} />
          <ModeSide game={game} mode="in" />
          <ModeSide game={game} mode="out" />
        </div>
        {playing && (
          <p class="prompt" key={mode}>
            Pick a letter that is <b>{mode === "in" ? "in" : "not in"}</b> the word
          </p>
        )}
        <Word game={game} />
        <p class="guesses">
          {Array.from({ length: STARTING_GUESSES }, (_, index) => (
            <i
              key={index}
              class={index < view.guessesLeft ? "pip" : "pip spent"}
              data-landed={index >= view.guessesLeft || undefined}
            />
          ))}
          <span>{guessesLeft(view)}</span>
        </p>
      </section>
      {playing && <Keyboard game={game} onLetter={onLetter} />}
    </>
  );
}

/** What a move may change at once: the letters, the lost guess and the switch. */
function sketchVerdict({ view, language }: Game<"in-and-out">): void {
  const places = document.querySelectorAll(".word span");
  for (const [index, letter] of view.board.entries())
    if (letter) sketchLetter(places[index], capitals(letter, language));
  sketch(document.querySelectorAll(".pip")[view.guessesLeft], "className", "pip spent");
  sketch(document.querySelector(".thumb"), "className", `thumb ${view.mode}`);
}

function ModeSide({ game: { view, language }, mode }: { game: Game<"in-and-out">; mode: Mode }): VNode {
  const active = view.mode === mode;
  const used = mode === "in" ? view.usedIn : view.usedOut;
  return (
    <p class="mode" aria-current={active}>
      <b>{mode.toUpperCase()}</b>
      <span class="spoken">{active ? " mode, the current one. Used: " : " mode. Used: "}</span>
      <span class="used">{capitals(used.join(" "), language) || "none used"}</span>
    </p>
  );
}

function Word({ game: { puzzle, status, language, view } }: { game: Game<"in-and-out"> }): VNode {
  const { board } = view;
  const missed = status === "lost" ? puzzle?.word : undefined;
  return (
    <div
      class="word"
      role="img"
      aria-label={`The word: ${spell(board)}`}
      data-status={status}
      style={{ "--letters": board.length }}
    >
      {board.map((letter, index) => (
        <div key={index}>
          <span
            class={letter ? "tile" : "blank"}
            data-landed={letter ? true : undefined}
            style={{ "--index": index }}
          >
            {capitals(letter ?? missed?.[index] ?? EMPTY, language)}
          </span>
        </div>
      ))}
    </div>
  );
}
