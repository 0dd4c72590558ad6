import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RowView } from "../../../shared/games/row/rules.ts";
import { rows as text } from "../../text/messages.ts";
import { isControlFocused, leaveControl, useTyping } from "../../ui/input.ts";
import { useHandler } from "../../ui/memo.ts";
import { bounceBack, flyIn, shake } from "../../ui/motion.ts";
import type { BoardProps } from "../contract.ts";
import { useLetters } from "../use-letters.ts";
import type { RowInput } from "./controls.ts";
import { draftedWord, draftLetters } from "./draft.ts";
import { slotElement, slotElements, tileElement } from "./elements.ts";
import { cursorOf, type RowHand } from "./hand.ts";
import { spellGuess } from "./narration.ts";

export type RowBoardProps<Name extends "jumble" | "riddle"> = BoardProps<Name, RowHand, RowInput>;

export interface Placing {
  /** The outlined slot of the row in hand. */
  cursor: number;
  /** That row with the draft in it, and a space for each slot that is still empty. */
  drafted: string;
  /** Whether the draft is a word that waits for Enter. */
  mayEnter: boolean;
  tapSlot(row: number, slot: number): void;
  /** For the slot that a dragged tile is over. */
  hover(slot: number | undefined): void;
}

const KEYS: Record<string, RowInput> = {
  ArrowLeft: { kind: "next slot", step: -1 },
  ArrowRight: { kind: "next slot", step: 1 },
  Backspace: { kind: "erase" },
  Enter: { kind: "enter" },
  Escape: { kind: "stop guessing" },
};

/** What Jumble's board and the riddle's share: the keyboard, the outlined slot and the bounce. */
export function usePlacing(
  { game, hand, play, say }: RowBoardProps<"jumble" | "riddle">,
  row: RowView,
): Placing {
  const [hovered, hover] = useState<number>();
  const { bounced, draft, guessed } = hand;
  const { moves, status, language } = game;
  const movesAtFirst = useRef(moves.length).current;

  useLayoutEffect(() => {
    if (bounced?.row === hand.row && bounced.atMove >= movesAtFirst)
      bounceBack(tileElement(bounced.key), slotElement(bounced.row, bounced.to)?.getBoundingClientRect());
  }, [bounced?.atMove]);

  useLayoutEffect(() => {
    const last = moves.at(-1);
    if (moves.length > movesAtFirst && last?.result === "incorrect" && "word" in last)
      shake(slotElements(hand.row));
  }, [moves.length]);

  // A key, a tile, a reveal or a reload can leave a whole word in the slots.
  const waiting = status === "playing" && !guessed && draft.typed && draftedWord(row, draft, language)?.guess;
  const prompt = waiting && text.enterToPlay(spellGuess(game, { ...waiting, row: hand.row }));
  useLayoutEffect(() => {
    if (prompt) say(prompt);
  }, [prompt, hand]);

  // A page's first animation is slow to start, so one that goes nowhere comes before the first bounce.
  useEffect(() => flyIn(tileElement(0), tileElement(0)?.getBoundingClientRect(), 50), []);

  useLetters(game, say, (letter) => play({ kind: "type", letter }));
  useTyping((key) => {
    if (status !== "playing" || (key === "Enter" && isControlFocused())) return false;
    const input: RowInput | undefined = key === "=" ? { kind: "guess", row: hand.row } : KEYS[key];
    if (input) play(input);
    if (input?.kind === "erase") leaveControl();
    return input !== undefined;
  });

  return {
    cursor: hovered ?? cursorOf(row, hand, language),
    drafted:
      guessed && !draft.typed
        ? guessed.word
        : draftLetters(row, draft, language)
            .map((letter) => letter ?? " ")
            .join(""),
    mayEnter: !!waiting,
    tapSlot: useHandler((tappedRow: number, slot: number) => play({ kind: "slot", row: tappedRow, slot })),
    hover,
  };
}
