import "./result.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Game } from "../../shared/engine/game.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { capitals } from "../../shared/words/alphabets.ts";
import { results as text } from "../text/messages.ts";
import { Celebration } from "./celebration.tsx";
import { outcomeOf } from "./tally.ts";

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
  useEffect(() => pocket.current?.focus({ preventScroll: true }), []);
  const isFresh = useRef(!finishedAt || Date.now() - Date.parse(finishedAt) < FRESH_MS).current;
  const { puzzle, language } = game;
  return (
    <section class="pocket ending unexpected" ref={pocket} tabIndex={-1} aria-labelledby="result">
      <Celebration game={game} isFresh={isFresh} />
      <div id="result">
        <h2>{text.headings[outcomeOf(game)]}</h2>
        {puzzle && (
          <p class="solution" lang={language} translate={false}>
            {capitals(rulesOf(game.game).solution(puzzle), language)}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}
