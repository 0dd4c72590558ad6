import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ReviewStep } from "../../../shared/coach/review.ts";
import { type JudgedMove, type Puzzle, type Replay, view } from "../../../shared/engine.ts";
import { countMistakes, isMistake } from "../../../shared/game.ts";
import type { InAndOutView } from "../../../shared/games/in-and-out.ts";
import { restore, withoutResult } from "../../../shared/log.ts";
import type { ReviewProps } from "../../review/index.tsx";
import { Stepper } from "../../review/stepper.tsx";
import { capitals, count } from "../../ui/wording.ts";
import { Example } from "../example.tsx";
import { useCoach } from "./use-coach.ts";

const RESULTS: Record<string, string> = {
  hit: "a hit",
  miss: "a miss",
  clear: "clear",
  caught: "caught",
  repeat: "a repeat",
  clue: "You took the clue",
  revealed: "You had a letter revealed",
  "gave-up": "You gave up",
};

function viewAfter(puzzle: Puzzle, moves: JudgedMove[], played: number): InAndOutView {
  return view(restore(puzzle, moves.slice(0, played).map(withoutResult)).state) as InAndOutView;
}

/** Only a certain outcome reads as 0% or 100%. */
function percent(chance: number): string {
  const certain = chance < 1e-9 || chance > 1 - 1e-9;
  return `${certain ? Math.round(chance * 100) : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

function points(change: number): string {
  const rounded = Math.round(change * 100);
  return `${rounded > 0 ? "+" : rounded < 0 ? "−" : ""}${count(Math.abs(rounded), "point")}`;
}

export function Review({ game: { moves, language }, puzzle }: ReviewProps<"in-and-out">): VNode {
  const [index, setIndex] = useState(0);
  const { steps, summary, failed } = useCoach(puzzle, moves);
  const move = moves[index];
  const step = steps[index];
  const mode = viewAfter(puzzle, moves, index).mode.toUpperCase();
  const played = move && "letter" in move ? `${capitals(move.letter, language)} while ${mode}: ` : "";
  const board = viewAfter(puzzle, moves, index + 1).board.map((letter) => letter ?? "_");
  const turningPoint = summary?.turningPoint;
  const waiting = failed
    ? "The coach needs the network once. After that it works offline."
    : "The coach is going through your game…";
  return (
    <>
      <p class="verdict" role="status">
        {summary?.verdict ?? waiting}
      </p>
      <Chances steps={steps} moves={moves.length} index={index} />
      <Stepper step={index} steps={moves.length} onStep={setIndex} />
      <div class="step coached" aria-live="polite">
        <h3>
          {index + 1}. {played}
          {move && RESULTS[move.result]}
          {index === turningPoint && " · the turning point"}
        </h3>
        <Example letters={capitals(board.join(""), language)} />
        {step && <Figures step={step} advice={capitals(step.advice, language)} />}
      </div>
      {turningPoint !== undefined && (
        <button type="button" class="button" onClick={() => setIndex(turningPoint)}>
          Go to the turning point
        </button>
      )}
      {summary && <CoachsGame coach={summary.coach} />}
    </>
  );
}

function Figures({ step, advice }: { step: ReviewStep; advice: string }): VNode {
  const facts = {
    "Words possible": `${step.possible} → ${step.possibleAfter}`,
    "Chance to win": `${percent(step.chanceBefore)} → ${percent(step.chanceAfter)}`,
    "Coach's letter": advice,
    Skill: step.skill > -0.005 ? "As good" : points(step.skill),
    Luck: points(step.luck),
  };
  return (
    <>
      <dl class="facts">
        {Object.entries(facts).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{step.why}</p>
      {step.possible > 1 && step.possible === step.examples.length && (
        <p class="fine">It could have been {step.examples.join(", ")}.</p>
      )}
    </>
  );
}

/** The chance to win through the game, with the move on show picked out. */
function Chances({ steps, moves, index }: { steps: ReviewStep[]; moves: number; index: number }): VNode {
  const chances = [
    ...steps.slice(0, 1).map(({ chanceBefore }) => chanceBefore),
    ...steps.map(({ chanceAfter }) => chanceAfter),
  ];
  const course = chances.map((chance, at) => `${at},${1 - chance}`);
  return (
    <svg
      class="chances"
      viewBox={`0 0 ${moves} 1`}
      preserveAspectRatio="none"
      role="img"
      aria-label={`Chance to win, move by move: ${chances.map(percent).join(", ")}`}
    >
      <path class="bounds" d={`M0 0H${moves}M0 1H${moves}`} />
      <polyline class="course" points={course.join(" ")} />
      <polyline class="now" points={course.slice(index, index + 2).join(" ")} />
    </svg>
  );
}

function CoachsGame({ coach: { state, moves } }: { coach: Replay }): VNode {
  const { puzzle } = state;
  return (
    <>
      <h3>
        The coach {state.status} this word, with {count(countMistakes(puzzle.game, moves), "mistake")}
      </h3>
      <ol class="line-of-play">
        {moves.map((move, index) => (
          <li
            key={index}
            data-out={viewAfter(puzzle, moves, index).mode === "out" || undefined}
            data-mistake={isMistake(puzzle.game, move) || undefined}
          >
            {"letter" in move && capitals(move.letter, puzzle.language)}
            <span class="spoken">, {RESULTS[move.result]}</span>
          </li>
        ))}
      </ol>
      <p class="fine">
        Round letters were played while OUT, and struck ones cost a guess. Chances assume the coach's play
        from there on.
      </p>
    </>
  );
}
