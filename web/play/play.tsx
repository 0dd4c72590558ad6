import "./play.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Move } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import { rulesOf } from "../../shared/registry.ts";
import { openSheet } from "../app/navigation.ts";
import type { BoardModule } from "../boards/index.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { capitals } from "../ui/wording.ts";
import { Action } from "./action.tsx";
import { type Table, table } from "./table.ts";
import { useTip } from "./tip.ts";

interface PlayProps extends Table {
  board: BoardModule;
  /** The line over the board: what this game is, and where it is kept. */
  heading: ComponentChildren;
  /** Stands in for the last move's note, as when the server is away. */
  alert?: string | undefined;
  /** What follows the result. */
  children: ComponentChildren;
}

/** The screen around any game's board. */
export function Play({ game, record, onMove, board, heading, alert, children }: PlayProps): VNode {
  const { title } = rulesOf(game.game);
  const playing = game.status === "playing";
  const { said, summary, tip: offered } = board.narrate(game);
  const tip = useTip(playing ? offered : undefined, game.moves.length);
  const clue = game.puzzle && "clue" in game.puzzle ? game.puzzle.clue : undefined;
  const [aside, setAside] = useState({ line: "", atMove: -1 });
  const interruption = alert ?? (aside.atMove === game.moves.length ? aside.line : undefined);

  useLayoutEffect(() => {
    table.value = { game, record, onMove };
    return () => {
      table.value = undefined;
    };
  }, [game, record, onMove]);

  useEffect(() => {
    document.title = `${title} · Pocketword`;
    if (preferences.peek().lastGame !== game.game) prefer({ lastGame: game.game });
  }, [game.game, title]);

  return (
    <main class="play">
      <h1 class="spoken">{title}</h1>
      <div class="heading">{heading}</div>
      <board.Board
        game={game}
        onMove={(move: Move) => playing && onMove(move)}
        say={(line) => setAside({ line, atMove: game.moves.length })}
      />
      {playing && (
        <p class="note" aria-hidden={!(tip || clue) || interruption !== undefined}>
          <span>
            {interruption ?? (clue ? `Clue: ${clue}` : said)}{" "}
            {interruption === undefined && tip && <b>{tip}</b>}
          </span>
        </p>
      )}
      <p class="spoken" role="status">
        {interruption ?? (game.moves.length > 0 && `${said} ${playing ? summary : ""}`)}
      </p>
      {playing ? (
        <div class="actions">
          <Action icon="plus" onClick={() => openSheet("new-game")}>
            New game
          </Action>
          <Action icon="flag" onClick={() => openSheet("give-up")}>
            Give up
          </Action>
        </div>
      ) : (
        <Ending game={game}>{children}</Ending>
      )}
    </main>
  );
}

function Ending({ game, children }: { game: Game; children: ComponentChildren }): VNode {
  const result = useRef<HTMLElement>(null);
  // The keys are gone, and the focus with them.
  useEffect(() => result.current?.focus({ preventScroll: true }), []);
  const { puzzle, language, status } = game;
  return (
    <section class="pocket ending" ref={result} tabIndex={-1} aria-labelledby="result">
      <div id="result">
        <h2>{status === "won" ? "You won" : "You lost"}</h2>
        {puzzle && (
          <p class="solution" lang={language}>
            {capitals(rulesOf(game.game).solution(puzzle), language)}
          </p>
        )}
      </div>
      {children}
    </section>
  );
}
