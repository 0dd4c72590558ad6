import "./play.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Move, Target } from "../../shared/engine.ts";
import type { Game } from "../../shared/game.ts";
import { rulesOf } from "../../shared/registry.ts";
import type { BoardModule } from "../boards/index.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { useHandler } from "../ui/memo.tsx";
import { capitals } from "../ui/wording.ts";
import { Actions } from "./actions.tsx";
import { Commentary } from "./commentary.tsx";
import { type Table, table } from "./table.ts";

interface PlayProps extends Table {
  board: BoardModule;
  /** The line over the board: what this game is, and where it is kept. */
  heading: ComponentChildren;
  /** Stands in for the last move's note, as when the server is away. */
  alert?: string | undefined;
  /** Stands in for the hints and the other actions of a solo game. */
  actions?: VNode;
  /** What follows the result. */
  children?: ComponentChildren;
}

/** The screen around any game's board. */
export function Play({ game, record, onMove, board, heading, alert, actions, children }: PlayProps): VNode {
  const { title } = rulesOf(game.game);
  const [aside, setAside] = useState({ line: "", atMove: -1 });
  const interruption = alert ?? (aside.atMove === game.moves.length ? aside.line : undefined);

  useLayoutEffect(() => {
    table.value = { game, record, onMove };
  });
  useLayoutEffect(
    () => () => {
      table.value = undefined;
    },
    [],
  );

  useEffect(() => {
    document.title = `${title} · Pocketword`;
    if (preferences.peek().lastGame !== game.game) prefer({ lastGame: game.game });
  }, [game.game, title]);

  const { Board, narrate } = board;
  const [target, aim] = useState<Target>({});
  const move = useHandler((made: Move) => (game.status === "playing" ? onMove(made) : undefined));
  const say = useHandler((line: string) => setAside({ line, atMove: game.moves.length }));

  // A change of sync state draws none of the board.
  const drawnBoard = useMemo(() => <Board game={game} onMove={move} say={say} aim={aim} />, [Board, game]);

  return (
    <main class="play">
      <h1 class="spoken">{title}</h1>
      <div class="heading">{heading}</div>
      {drawnBoard}
      <Commentary game={game} target={target} narrate={narrate} interruption={interruption} />
      {game.status === "playing" ? (
        (actions ?? <Actions game={game} target={target} onMove={move} say={say} />)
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
