import "./result.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../shared/engine/game.ts";
import { shownAnswer } from "../../shared/games/answer.ts";
import { results as text } from "../text/messages.ts";
import { Clue } from "../ui/clue.tsx";
import { type Praise, praiseOf } from "./praise.ts";
import { outcomeOf } from "./tally.ts";
import "./celebration.css";
import type { Puzzle } from "../../shared/engine/model.ts";
import { fetchMeanings, meanings } from "../session/meanings.ts";
import { moveFocus } from "../ui/focus.ts";
import { hop } from "../ui/motion.ts";

const FRESH_MS = 3000;

interface ResultProps {
  game: Game;
  /** When it ended, if that is known. A result that is opened again is not celebrated again. */
  finishedAt: string | undefined;
  children: ComponentChildren;
}

/** The pocket of a finished game: how it ended, and then `children`. */
export function Result({ game, finishedAt, children }: ResultProps): VNode {
  const pocket = useRef<HTMLElement>(null);
  // The keys are gone, and the focus with them.
  useEffect(() => moveFocus(pocket.current), []);
  const isFresh = useRef(!finishedAt || Date.now() - Date.parse(finishedAt) < FRESH_MS).current;
  // The hop starts after a delay anyway, so it is set up after the frame that shows the win.
  useEffect(() => {
    if (isFresh) hop(document.querySelectorAll('.stage [data-status="won"] .tile'));
  }, [isFresh]);
  const { puzzle, language } = game;
  const praise = praiseOf(game);
  return (
    <section class="pocket ending unexpected" ref={pocket} tabIndex={-1} aria-labelledby="result">
      {praise && <Rosette praise={praise} isFresh={isFresh} />}
      <div id="result">
        {/* A rosette says that the game was won, to whoever can see it. */}
        <h2 class={praise && "spoken"}>{text.headings[outcomeOf(game)]}</h2>
        {puzzle && (
          <p class="solution" lang={language} translate={false}>
            {shownAnswer(puzzle)}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}

const HANDFULS = 4;

/** The ending's one word of praise. A fresh perfect game throws confetti from it, which reduced motion does without. */
function Rosette({ praise, isFresh }: { praise: Praise; isFresh: boolean }): VNode {
  return (
    <>
      <p class="rosette" data-kind={praise}>
        {text.praise[praise]}
      </p>
      {praise === "perfect" && isFresh && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: HANDFULS }, (_, index) => (
            <i key={index} />
          ))}
        </div>
      )}
    </>
  );
}

/** The puzzle's own clue, or else its word's meaning. */
export function ClueOrMeaning({ puzzle }: { puzzle: Puzzle }): VNode {
  return "clue" in puzzle && puzzle.clue ? (
    <p class="meaning" dir="auto">
      <Clue clue={puzzle.clue} />
    </p>
  ) : (
    <Meaning puzzle={puzzle} />
  );
}

/** What the word of a finished game means. A riddle's answer is a pun, which no dictionary explains. */
export function Meaning({ puzzle }: { puzzle: Puzzle | undefined }): VNode | null {
  const word = puzzle && "word" in puzzle && puzzle.word;
  useEffect(() => {
    // The result stands without it. A riddle's board shows the meaning of each of its words.
    if (puzzle) fetchMeanings(puzzle.language).catch(() => {});
  }, [puzzle?.language]);
  const meaning = word && meanings.value[puzzle.language]?.(word);
  return meaning ? (
    <p class="meaning" lang={puzzle?.language}>
      {meaning}
    </p>
  ) : null;
}
