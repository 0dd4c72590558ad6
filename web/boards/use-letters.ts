import type { Game } from "../../shared/engine/game.ts";
import { capitals, fold, isLetter } from "../../shared/words/alphabets.ts";
import { isSeparator } from "../../shared/words/phrase.ts";
import { play as text } from "../text/messages.ts";
import { isControlFocused, leaveControl, useTyping } from "../ui/input.ts";

/** Gives `onLetter` each letter of the game's alphabet that is typed, and says so of any other letter. */
export function useLetters(
  { status, language }: Game,
  say: (line: string) => void,
  onLetter: (letter: string) => void,
): void {
  useTyping((key) => {
    if (status !== "playing") return false;
    // A separator must not scroll the page or open Firefox's search.
    if (isSeparator(key)) return key !== " " || !isControlFocused();
    if (!/^[\p{Lu}\p{Ll}\p{Lo}]$/u.test(key)) return false;
    leaveControl();
    // A Turkish keyboard has two keys for the one I of other languages, and Caps Lock makes İ of its i.
    const letter = fold(language === "tr" ? key : key.replace(/[İı]/, "i"), language);
    if (isLetter(letter, language)) onLetter(letter);
    else say(text.notInAlphabet(capitals(key, language)));
    return true;
  });
}
