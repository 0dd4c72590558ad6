import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../shared/game.ts";
import type { RiddleRowView } from "../../../shared/games/riddle.ts";
import { wordOfRow } from "../../../shared/games/riddle-puzzle.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.tsx";
import { flyIn } from "../../ui/motion.ts";
import { useSettled } from "../../ui/settled.ts";
import { capitals } from "../../ui/wording.ts";
import type { BoardProps } from "../index.ts";
import { SlotButton } from "../row/slots.tsx";
import { Tray } from "../row/tray.tsx";
import { slotElement, usePlacing } from "../row/use-placing.ts";
import { Answer } from "./answer.tsx";
import { rowName } from "./narration.ts";
import { useRoom } from "./use-room.ts";

export { narrate } from "./narration.ts";

const NO_ROW: RiddleRowView = { tray: [], slots: [] };

function isSolved({ slots }: RiddleRowView): boolean {
  return slots.every(({ letter }) => letter);
}

export function Board({ game, settled, onMove, say, aim }: BoardProps<"riddle">): VNode {
  const { view, language } = game;
  const { status, puzzle } = settled;
  const playing = status === "playing";
  const answerRow = view.rows.length - 1;
  const unsolved = view.rows.flatMap((row, index) => (isSolved(row) ? [] : [index]));
  const [chosen, choose] = useState(0);
  // A solved row hands over to the next.
  const active = unsolved.find((index) => index >= chosen) ?? answerRow;
  const row = view.rows[active] ?? NO_ROW;
  const placing = usePlacing({
    game,
    rowIndex: active,
    row,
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
  const shownRow = useSettled(active);
  useLayoutEffect(() => {
    slotElement(playing ? shownRow : answerRow, 0)
      ?.closest("li, .answer")
      ?.scrollIntoView({ block: "nearest" });
  }, [shownRow, answerRow, playing]);

  useLayoutEffect(() => aim({ row: shownRow }), [shownRow]);
  useTravellingLetter(settled);

  const tapSlot = useHandler((rowIndex: number, index: number): void => {
    choose(rowIndex);
    placing.tapSlot(rowIndex, index);
  });

  const slotAt = (rowIndex: number, index: number): VNode | undefined => {
    const slot = view.rows[rowIndex]?.slots[index];
    return (
      slot && (
        <SlotButton
          key={index}
          row={rowIndex}
          index={index}
          {...slot}
          language={language}
          mark={playing && rowIndex === active ? placing.markOf(index) : undefined}
          missed={status === "lost" && puzzle ? wordOfRow(puzzle, rowIndex)[index] : undefined}
          onTap={playing ? tapSlot : undefined}
          reachable={rowIndex === shownRow}
        />
      )
    );
  };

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
          {settled.view.rows.slice(0, -1).map((each, rowIndex) => (
            <li key={rowIndex} aria-current={playing && rowIndex === shownRow}>
              {playing && !isSolved(each) ? (
                <button type="button" class="row-name" onClick={() => choose(rowIndex)}>
                  <span class="spoken">{rowName(view, rowIndex)}: </span>
                  {capitals(each.tray.join(""), language)}
                </button>
              ) : (
                playing && <span class="row-name" />
              )}
              <span class="row-slots">{each.slots.map((_, index) => slotAt(rowIndex, index))}</span>
            </li>
          ))}
        </ol>
        <Answer
          game={settled}
          active={playing && shownRow === answerRow}
          onChoose={() => choose(answerRow)}
          slotAt={(index) => slotAt(answerRow, index)}
        />
      </section>
      {playing && (
        <Tray
          placing={placing}
          row={active}
          language={language}
          label={row.tray.length > 0 ? rowName(view, active) : "Circled letters land here"}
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
      const letter = document.querySelector(".collected > :last-child");
      const from = slotElement(last.row, last.to)?.getBoundingClientRect();
      flyIn(letter, { from, to: letter?.getBoundingClientRect() }, 650);
    }
    before.current = collected;
  }, [moves, collected]);
}
