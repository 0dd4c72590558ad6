import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { type SpellPuzzle, shownSpelling, spellingOf } from "../../../shared/games/spell/rules.ts";
import { say, voiceFor } from "../../browser/speech.ts";
import { boardText } from "../../text/messages.ts";
import { Action } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";

const text = boardText("spell");

/** The word shows if it was asked for, or if it cannot be spoken and typing has not begun. */
export type Cover = "untouched" | "lifted" | "down";

interface PromptProps {
  puzzle: SpellPuzzle;
  cover: Cover;
  onShow(): void;
}

/** Tells the player which word to spell, aloud if the device can. */
export function Prompt({ puzzle, cover, onShow }: PromptProps): VNode {
  const voice = voiceFor(puzzle.language);
  const speak = (): void => {
    if (voice) say(spellingOf(puzzle), voice);
  };
  useEffect(speak, [!voice]);
  const isShown = cover === "lifted" || (cover === "untouched" && voice === null);
  return (
    <div class="dictation">
      {isShown && (
        <p class="shown" lang={puzzle.language} translate={false} role="status">
          {shownSpelling(puzzle)}
        </p>
      )}
      {voice && (
        <Action icon={icons.speaker} onClick={speak}>
          {text.hear}
        </Action>
      )}
      {!isShown && voice !== undefined && (
        <Action icon={icons.reveal} onClick={onShow}>
          {text.show}
        </Action>
      )}
    </div>
  );
}
