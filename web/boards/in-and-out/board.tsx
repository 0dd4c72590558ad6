import "./board.css";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { fold, isLetter } from "../../../shared/alphabets.ts";
import type { Game } from "../../../shared/game.ts";
import { type Mode, STARTING_GUESSES } from "../../../shared/games/in-and-out.ts";
import { useTyping } from "../../ui/input.ts";
import { capitals, spell } from "../../ui/wording.ts";
import type { BoardProps } from "../index.ts";
import { Keyboard } from "./keyboard.tsx";
import { guessesLeft } from "./narration.ts";

export { narrate } from "./narration.ts";

/** A second press of one key this soon is a bounce, and as a repeat it would cost a guess. */
const BOUNCE_MS = 300;

export function Board({ game, onMove }: BoardProps<"in-and-out">): VNode {
  const { view, language } = game;
  const playing = game.status === "playing";
  const last = useRef({ letter: "", at: 0 });

  const onLetter = (letter: string): void => {
    const at = performance.now();
    if (letter === last.current.letter && at - last.current.at < BOUNCE_MS) return;
    last.current = { letter, at };
    onMove({ letter });
  };

  useTyping((key) => {
    const letter = fold(key, language);
    if (!playing || !isLetter(letter, language)) return false;
    onLetter(letter);
    return true;
  });

  return (
    <>
      <section class="stage in-and-out" data-mode={view.mode} aria-label="Board">
        <div class="modes">
          <ModeSide game={game} mode="in" used={view.usedIn} />
          <ModeSide game={game} mode="out" used={view.usedOut} />
        </div>
        {playing && (
          <p class="prompt" key={view.mode}>
            Pick a letter that is <b>{view.mode === "in" ? "in" : "not in"}</b> the word
          </p>
        )}
        <Word game={game} />
        <p class="guesses">
          {Array.from({ length: STARTING_GUESSES }, (_, index) => (
            <i key={index} class={index < view.guessesLeft ? "pip" : "pip spent"} />
          ))}
          <span>{guessesLeft(view)}</span>
        </p>
      </section>
      {playing && <Keyboard game={game} onLetter={onLetter} />}
    </>
  );
}

function ModeSide({ game, mode, used }: { game: Game<"in-and-out">; mode: Mode; used: string[] }): VNode {
  const active = game.view.mode === mode;
  return (
    <p class="mode" aria-current={active}>
      <b>{mode.toUpperCase()}</b>
      <span class="spoken">{active ? " mode, the current one. Used: " : " mode. Used: "}</span>
      <span class="used">{capitals(used.join(" "), game.language) || "none used"}</span>
    </p>
  );
}

function Word({ game: { view, puzzle, status, language } }: { game: Game<"in-and-out"> }): VNode {
  const missed = status === "lost" ? puzzle?.word : undefined;
  return (
    <div
      class="word"
      role="img"
      aria-label={`The word: ${spell(view.board)}`}
      data-status={status}
      style={{ "--letters": view.board.length }}
    >
      {view.board.map((letter, index) => (
        <span key={index} class={letter ? "tile" : "blank"} style={{ "--index": index }}>
          {capitals(letter ?? missed?.[index] ?? "", language)}
        </span>
      ))}
    </div>
  );
}
