import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { type RiddleRowView, type RiddleView, wordOfRow } from "../../../shared/games/riddle/rules.ts";
import { meanings } from "../../session/meanings.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.ts";
import { flyIn } from "../../ui/motion.ts";
import { bringIntoSight } from "../../ui/scroll.ts";
import type { Narration } from "../contract.ts";
import { slotElement } from "../row/elements.ts";
import { narrateGuess, narratePlacement, score, summarise } from "../row/narration.ts";
import { RowPocket } from "../row/tray.tsx";
import { type RowBoardProps, usePlacing } from "../row/use-placing.ts";
import { AnswerRow, type RowProps, useRoom, WordRow } from "./rows.tsx";

export { controls } from "./controls.ts";

const text = boardText("riddle");

const NO_ROW: RiddleRowView = { tray: [], slots: [] };

export function Board(props: RowBoardProps<"riddle">): VNode {
  const { game, hand, play } = props;
  const { view, language, status, puzzle } = game;
  const playing = status === "playing";
  const answerRow = view.rows.length - 1;
  const inHand = view.rows[hand.row] ?? NO_ROW;
  const { cursor, drafted, mayEnter, tapSlot, hover } = usePlacing(props, inHand);
  const choose = useHandler((row: number) => play({ kind: "row", row }));
  const guess = useHandler((row: number) => play({ kind: "guess", row }));

  useTyping((key) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (!playing || !step) return false;
    play({ kind: "next row", step });
    return true;
  });

  const [list, room] = useRoom(answerRow);
  const inSight = playing ? hand.row : answerRow;
  useLayoutEffect(() => {
    const row = slotElement(inSight, 0)?.closest("li, .answer");
    if (row) bringIntoSight(row);
  }, [inSight, room]);

  useTravellingLetter(game);

  const meaningOf = (row: number): string | undefined => {
    const given = playing ? undefined : puzzle?.rows[row];
    return given && (given.clue ?? meanings.value[language]?.(given.word));
  };

  const propsOf = (row: number): RowProps => {
    const current = playing && row === hand.row;
    return {
      view: view.rows[row] ?? NO_ROW,
      row,
      language,
      status,
      current,
      cursor: current ? cursor : undefined,
      pencilled: current ? drafted : !playing && puzzle ? wordOfRow(puzzle, row) : undefined,
      onChoose: choose,
      onTap: tapSlot,
    };
  };

  return (
    <>
      <section class="stage riddle" data-over={!playing || undefined} aria-label={frame.board}>
        <p class="question" lang={language}>
          {view.question}
        </p>
        <ol
          ref={list}
          class="rows"
          aria-label={text.words}
          translate={false}
          tabIndex={playing ? undefined : 0}
          style={{
            "--letters": Math.max(...view.rows.slice(0, -1).map(({ slots }) => slots.length)),
            "--room": `${room}px`,
          }}
        >
          {view.rows.slice(0, -1).map((_, row) => (
            <WordRow key={row} {...propsOf(row)} name={rowName(view, row)} meaning={meaningOf(row)} />
          ))}
        </ol>
        <AnswerRow {...propsOf(answerRow)} pattern={view.pattern} onGuess={guess} />
      </section>
      {playing && (
        <RowPocket
          guessLabel={hand.row === answerRow ? text.typeTheAnswer : text.typeTheWord}
          mayEnter={mayEnter}
          hand={hand}
          label={`${rowName(view, hand.row)} · ${score(game).replaceAll(" ", "\u00a0")}`}
          language={language}
          play={play}
          hover={hover}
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

function rowName({ rows }: RiddleView, row: number): string {
  return row === rows.length - 1 ? text.theAnswer : text.word(row + 1);
}

export function narrate(game: Game<"riddle">): Narration {
  const { view, moves } = game;
  const last = moves.at(-1);
  if (!last) return { said: "", summary: "", tip: { id: "riddle/start", text: text.tips.riddle } };
  const row = "row" in last && view.rows[last.row];
  if (!row) return { said: "", summary: "" };
  const summary = summarise(game, row, rowName(view, last.row));
  if ("word" in last) return { said: narrateGuess(game, row, last), summary };
  if (!("to" in last)) return { said: "", summary };
  if (last.result !== "correct" || !row.slots[last.to]?.circled)
    return { summary, ...narratePlacement(game, row, last) };
  return {
    summary,
    ...narratePlacement(game, row, last, text.fitsAndTravels),
    tip: { id: "riddle/guess", text: text.tips.circled },
  };
}
