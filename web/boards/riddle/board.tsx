import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../shared/game.ts";
import type { RiddleRowView } from "../../../shared/games/riddle.ts";
import { wordOfRow } from "../../../shared/games/riddle-puzzle.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.tsx";
import { flyIn } from "../../ui/motion.ts";
import { sketch } from "../../ui/sketch.ts";
import type { BoardProps } from "../index.ts";
import { Tray } from "../row/tray.tsx";
import { usePlacing } from "../row/use-placing.ts";
import { slotElement } from "../row/verdict.ts";
import { rowName } from "./narration.ts";
import { AnswerRow, type RowProps, WordRow } from "./rows.tsx";
import { useRoom } from "./use-room.ts";

export { narrate } from "./narration.ts";

const NO_ROW: RiddleRowView = { tray: [], slots: [] };

function rowElement(row: number): Element | null | undefined {
  return slotElement(row, 0)?.closest("li, .answer");
}

function isSolved({ slots }: RiddleRowView): boolean {
  return slots.every(({ letter }) => letter);
}

export function Board({ game, onMove, say, aim }: BoardProps<"riddle">): VNode {
  const { view, language, status, puzzle } = game;
  const playing = status === "playing";
  const answerRow = view.rows.length - 1;
  const unsolved = view.rows.flatMap((row, index) => (isSolved(row) ? [] : [index]));
  const [chosen, setChosen] = useState(0);
  // A solved row hands over to the next.
  const active = unsolved.find((index) => index >= chosen) ?? answerRow;
  const choose = (row: number): void => {
    setChosen(row);
    if (row === active) return;
    sketch(rowElement(active), "ariaCurrent", "false");
    sketch(rowElement(row), "ariaCurrent", "true");
  };
  const placing = usePlacing({
    game,
    rowIndex: active,
    row: view.rows[active] ?? NO_ROW,
    onPlace: (placement) => onMove({ row: active, ...placement }),
    say,
  });

  useTyping((key) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!playing || !step) return false;
    choose(unsolved.at((unsolved.indexOf(active) + step) % unsolved.length) ?? active);
    return true;
  });

  const room = useRoom();
  useLayoutEffect(() => {
    rowElement(playing ? active : answerRow)?.scrollIntoView({ block: "nearest" });
  }, [active, answerRow, playing]);

  useLayoutEffect(() => aim({ row: active }), [active]);
  useTravellingLetter(game);

  const tapSlot = useHandler((rowIndex: number, index: number): void => {
    choose(rowIndex);
    placing.tapSlot(rowIndex, index);
  });

  const propsOf = (row: number): RowProps => ({
    ...(view.rows[row] ?? NO_ROW),
    row,
    language,
    status,
    current: playing && row === active,
    cursor: placing.cursor,
    mark: placing.mark,
    missed: status === "lost" && puzzle ? wordOfRow(puzzle, row) : undefined,
    onChoose: choose,
    onTap: tapSlot,
  });

  return (
    <>
      <section class="stage riddle" aria-label="Board">
        <p class="question" lang={language}>
          {view.question}
        </p>
        <ol
          ref={room}
          class="rows"
          aria-label="Words"
          tabIndex={playing ? undefined : 0}
          style={{
            "--letters": Math.max(...view.rows.slice(0, -1).map(({ slots }) => slots.length)),
            "--rows": answerRow,
          }}
        >
          {view.rows.slice(0, -1).map((_, row) => (
            <WordRow key={row} {...propsOf(row)} name={rowName(view, row)} />
          ))}
        </ol>
        <AnswerRow {...propsOf(answerRow)} pattern={view.pattern} />
      </section>
      {playing && (
        <Tray
          placing={placing}
          row={active}
          language={language}
          label={view.rows[active]?.tray.length ? rowName(view, active) : "Circled letters land here"}
        />
      )}
    </>
  );
}

/** Shows a circled letter leaving its slot for the answer. */
function useTravellingLetter({ moves, view }: Game<"riddle">): void {
  const collected = view.rows.at(-1)?.tray.length ?? 0;
  const before = useRef(collected);
  useLayoutEffect(() => {
    const last = moves.at(-1);
    if (collected > before.current && last && "to" in last) {
      const from = slotElement(last.row, last.to)?.getBoundingClientRect();
      flyIn(document.querySelector(".collected > :last-child"), from, 650);
    }
    before.current = collected;
  }, [moves, collected]);
}
