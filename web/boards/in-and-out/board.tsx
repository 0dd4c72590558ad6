import "../keys.css";
import "./board.css";
import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { type Mode, STARTING_GUESSES } from "../../../shared/games/in-and-out/rules.ts";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { lazy } from "../../ui/lazy.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { memo, useHandler } from "../../ui/memo.ts";
import { type BoardProps, EMPTY } from "../contract.ts";
import { useLetters } from "../use-letters.ts";
import { Word } from "../word.tsx";
import type { Press } from "./controls.ts";
import { Keyboard } from "./keyboard.tsx";

export { controls } from "./controls.ts";
export { narrate } from "./narration.ts";

const text = boardText("in-and-out");

/** Nothing on this board is tapped, so its tiles may be small. */
const WIDEST_WORD = 16;

/** The first move does without it. Its room is kept, so the word never moves. */
const useChoice = lazy(() => import("./choice.tsx"));

export function modeOf({ view }: Game<"in-and-out">): Mode {
  return view.mode;
}

export function Board({ game, play, say }: BoardProps<"in-and-out", object, Press>): VNode {
  const { view, language, status } = game;
  const { mode, board } = view;
  const playing = status === "playing";
  const missed = status === "lost" ? game.puzzle?.word : undefined;
  const onLetter = useHandler((letter: string) => play({ letter, at: performance.now() }));
  useLetters(game, say, onLetter);
  const choice = useChoice();
  return (
    <>
      <section class="stage in-and-out" aria-label={frame.board}>
        {playing && <Prompt mode={mode} />}
        <Word
          slots={board}
          widest={WIDEST_WORD}
          status={status}
          label={text.word(frame.spell(missed ? [...missed] : board))}
          draw={(slot) => (
            <Place
              key={slot}
              language={language}
              isFound={board[slot] !== null}
              letter={capitals(board[slot] ?? missed?.[slot] ?? EMPTY, language)}
            />
          )}
        />
        <Guesses left={view.guessesLeft} />
        {playing && <div class="choice-of-way">{choice && <choice.Choice game={game} play={play} />}</div>}
      </section>
      {playing && <Keyboard game={game} onLetter={onLetter} />}
    </>
  );
}

const Prompt = memo(
  ({ mode }: { mode: Mode }): VNode => (
    <p class="prompt" key={mode}>
      <strong>{text.youAre(mode)}</strong>
      {text.prompt(mode)}
    </p>
  ),
);

const Place = memo(
  ({ language, isFound, letter }: { language: Language; isFound: boolean; letter: string }): VNode => (
    <div lang={language}>
      <span class={isFound ? "tile" : "blank"}>{letter}</span>
    </div>
  ),
);

const Guesses = memo(
  ({ left }: { left: number }): VNode => (
    <p class="guesses">
      {Array.from({ length: STARTING_GUESSES }, (_, index) => (
        <i key={index} class={index < left ? "pip" : "pip spent"} />
      ))}
      <LiveText>{text.guessesLeft(left)}</LiveText>
    </p>
  ),
);
