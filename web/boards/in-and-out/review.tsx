import "./review.css";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { hasDictionary, LONGEST_IN_DICTIONARY } from "../../../shared/coach/dictionary.ts";
import type { ReviewStep } from "../../../shared/coach/step.ts";
import { countMistakes, isMistake, withoutResult } from "../../../shared/engine/game.ts";
import type { JudgedMove, Puzzle, Replay } from "../../../shared/engine/model.ts";
import { restore, view } from "../../../shared/engine/referee.ts";
import type { InAndOutView } from "../../../shared/games/in-and-out/rules.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { figure } from "../../text/format.ts";
import { inAndOut as board, coach, review as text } from "../../text/messages.ts";
import { Example } from "../../ui/example.tsx";
import { LiveText } from "../../ui/live-text.tsx";
import { Stepper } from "../../ui/stepper.tsx";
import type { ReviewProps } from "../contract.ts";
import { useCoach } from "./use-coach.ts";

type Judged = JudgedMove<"in-and-out">;

function viewAfter(puzzle: Puzzle, moves: JudgedMove[], played: number): InAndOutView {
  return view(restore(puzzle, moves.slice(0, played).map(withoutResult)).state) as InAndOutView;
}

export function Review({ game: { moves, language }, puzzle }: ReviewProps<"in-and-out">): VNode {
  const [index, setIndex] = useState(0);
  const shownMove = useRef<HTMLDivElement>(null);
  const { steps, summary, failed } = useCoach(puzzle, moves);
  const move = moves[index];
  const step = steps[index];
  const mode = board.modes[viewAfter(puzzle, moves, index).mode];
  const result = move ? text.results[move.result] : "";
  const played =
    move && "letter" in move ? text.letterWhile(capitals(move.letter, language), mode, result) : result;
  const word = viewAfter(puzzle, moves, index + 1).board.map((letter) => letter ?? "_");
  const turningPoint = summary?.verdict.turn?.index;
  const remarks = summary && coach.remarks(summary.verdict);
  const waiting = failed ? text.coachNeedsNetwork : text.coachAtWork;
  const goTo = (move: number): void => {
    setIndex(move);
    shownMove.current?.scrollIntoView({ block: "nearest" });
  };
  return (
    <div class="review">
      <div class="verdict">
        <p class="summing-up" role="status">
          <LiveText>{summary ? coach.turningPoint(summary.verdict) : waiting}</LiveText>
        </p>
        {remarks && <p class="fine">{remarks}</p>}
        {turningPoint !== undefined && (
          <button type="button" onClick={() => goTo(turningPoint)}>
            {text.toTurningPoint}
          </button>
        )}
      </div>
      <div class="moves">
        <Chances steps={steps} moves={moves.length} index={index} />
        <div class="shown-move" ref={shownMove}>
          <Stepper step={index} steps={moves.length} onStep={setIndex} />
          <div class="step" aria-live="polite">
            <h3>
              <LiveText>{text.step(index + 1, played, index === turningPoint)}</LiveText>
            </h3>
            <Example letters={capitals(word.join(""), language)} language={language} />
            {step && <Figures key={index} step={step} advice={capitals(step.advice, language)} />}
          </div>
        </div>
      </div>
      <div class="afterword">
        {summary && <CoachsGame game={summary.coach} />}
        <p class="fine">
          {hasDictionary(language) ? text.countsDictionary(LONGEST_IN_DICTIONARY) : text.countsDealt}
        </p>
      </div>
    </div>
  );
}

function Figures({ step, advice }: { step: ReviewStep; advice: string }): VNode {
  const { examples, possible, possibleAfter, percents, why } = step;
  const facts = [
    // A count would be wrong for a word that the coach does not know.
    ...(why.scope === "unknown"
      ? []
      : [[text.facts[why.scope], text.change(figure(possible), figure(possibleAfter))]]),
    [text.facts.chance, text.change(coach.percent(percents.before), coach.percent(percents.after))],
    [text.facts.advice, advice],
  ];
  return (
    <>
      <p>
        {step.rating && (
          <b class="rating" data-rating={step.rating}>
            {coach.ratings[step.rating]}
          </b>
        )}{" "}
        {coach.step(step)}
      </p>
      {examples.length > 0 && <p class="fine">{text.couldHaveBeen(examples, possible, why.scope)}</p>}
      <dl class="facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd lang={value === advice ? why.language : undefined} translate={value !== advice}>
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The chance to win through the game, with the move on show picked out and a dot for each wasted guess. */
function Chances({ steps, moves, index }: { steps: ReviewStep[]; moves: number; index: number }): VNode {
  const chances = [
    ...steps.slice(0, 1).map(({ percents }) => percents.before),
    ...steps.map(({ percents }) => percents.after),
  ];
  const course = chances.map((chance, at) => `${at},${1 - chance / 100}`);
  const wasted = steps.map(({ rating }, at) => (rating === "wasted" ? `M${course[at + 1]}h0` : ""));
  return (
    <div class="chances-figure">
      <span aria-hidden="true">{text.facts.chance}</span>
      <svg
        class="chances"
        viewBox={`0 0 ${moves} 1`}
        preserveAspectRatio="none"
        role="img"
        aria-label={text.chances(chances.map(coach.percent))}
      >
        <path class="bounds" d={`M0 0H${moves}M0 1H${moves}`} />
        <polyline class="course" points={course.join(" ")} />
        <polyline class="now" points={course.slice(index, index + 2).join(" ")} />
        <path class="wasted" d={wasted.join("")} />
      </svg>
    </div>
  );
}

function CoachsGame({ game: { state, moves } }: { game: Replay }): VNode {
  const { puzzle } = state;
  return (
    <>
      <h3>{text.coachsGame(state.status, countMistakes("in-and-out", moves))}</h3>
      <ol class="line-of-play" translate={false}>
        {(moves as Judged[]).map((move, index) => (
          <li
            key={index}
            data-out={viewAfter(puzzle, moves, index).mode === "out" || undefined}
            data-mistake={isMistake("in-and-out", move) || undefined}
          >
            <span lang={puzzle.language}>{"letter" in move && capitals(move.letter, puzzle.language)}</span>
            <span class="spoken">{`, ${text.results[move.result]}`}</span>
          </li>
        ))}
      </ol>
      <p class="fine">{text.coachsKey}</p>
    </>
  );
}
