import "../keys.css";
import "./board.css";
import type { VNode } from "preact";
import { type Game, isWonGamble } from "../../../shared/engine/game.ts";
import { type InAndOutResult, type Mode, STARTING_GUESSES } from "../../../shared/games/in-and-out/rules.ts";
import { capitals, type Language } from "../../../shared/words/alphabets.ts";
import { play as frame, inAndOut as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { memo, useHandler } from "../../ui/memo.ts";
import { type BoardProps, EMPTY, type Narration } from "../contract.ts";
import { useLetters } from "../use-letters.ts";
import { Word } from "../word.tsx";
import { Choice } from "./choice.tsx";
import type { Press } from "./controls.ts";
import { Keyboard, type KeyMarks } from "./keyboard.tsx";

export { controls } from "./controls.ts";

/** Nothing on this board is tapped, so its tiles may be small. */
const WIDEST_WORD = 16;

interface Props extends BoardProps<"in-and-out", object, Press>, KeyMarks {
  /** Stands in for the usual ways back from OUT. */
  choice?: VNode;
}

export function Board({ game, play, say, meter, choice, gold, nameKey }: Props): VNode {
  const { view, language, status } = game;
  const { mode, board } = view;
  const playing = status === "playing";
  const missed = status === "lost" ? game.puzzle?.word : undefined;
  const onLetter = useHandler((letter: string) => play({ letter, at: performance.now() }));
  useLetters(game, say, onLetter);
  return (
    <>
      <section class="stage in-and-out" data-mode={playing ? mode : undefined} aria-label={frame.board}>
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
        {meter ?? <Guesses left={view.guessesLeft} />}
        {playing && <div class="choice-of-way">{choice ?? <Choice game={game} play={play} />}</div>}
      </section>
      {playing && <Keyboard game={game} onLetter={onLetter} gold={gold} nameKey={nameKey} />}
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

export function narrate({ view, moves, language }: Game<"in-and-out">): Narration {
  const summary = text.summary(frame.spell(view.board), view.guessesLeft, view.mode);
  const last = moves.at(-1);
  if (!last) return { said: "", summary, tip: { id: "in-and-out/start", text: text.firstTip } };
  if (!("letter" in last)) return { said: "", summary };
  const result = last.result as InAndOutResult;
  const letter = capitals(last.letter, language);
  // The tips after a miss and a catch send the letter to the other mode, which may have had it.
  const isSpent =
    result !== "clear" &&
    result !== "repeat" &&
    [view.usedIn, view.usedOut].every((used) => used.includes(last.letter));
  const tip =
    result === "hit" || isSpent
      ? undefined
      : { id: `in-and-out/${result === "miss" ? "gamble" : result}`, text: text.tips[result]() };
  const said = isWonGamble(moves, moves.length - 1) ? text.ruledOut : text.said[result];
  return { said: said(letter), summary, tip };
}
