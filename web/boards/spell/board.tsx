import "./board.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { MAX_TRY, spellingOf, spelt } from "../../../shared/games/spell/rules.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { moveFocus } from "../../ui/focus.ts";
import { isControlFocused, useTyping } from "../../ui/input.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { useHandler } from "../../ui/memo.ts";
import type { BoardProps, Narration } from "../contract.ts";
import type { Hand, Input } from "./controls.ts";
import { Keys } from "./keys.tsx";
import { type Cover, Prompt } from "./prompt.tsx";
import { spellMarks, Tries } from "./tries.tsx";

export { controls } from "./controls.ts";

const text = boardText("spell");

/** A real text field composes dead keys. These keep the phone's keyboard away, and a browser's corrections. */
const UNAIDED = {
  inputMode: "none",
  autocomplete: "off",
  autocapitalize: "none",
  autoCorrect: "off",
  spellcheck: false,
  writingsuggestions: "false",
} as const;

export function Board({ game, hand, play }: BoardProps<"spell", Hand, Input>): VNode {
  const { view, language, puzzle } = game;
  const playing = game.status === "playing";
  const field = useRef<HTMLInputElement>(null);
  const [cover, setCover] = useState<Cover>(view.tries.length > 0 || hand.draft ? "down" : "untouched");
  useLayoutEffect(() => {
    if (!field.current) return;
    field.current.value = hand.draft;
    moveFocus(field.current);
  }, []);

  const noteDraft = (draft: string): void => {
    if (draft) setCover("down");
    play({ draft });
  };
  const edit = (change: (draft: string) => string): void => {
    if (!field.current) return;
    field.current.value = change(field.current.value).slice(0, MAX_TRY);
    field.current.scrollLeft = field.current.scrollWidth;
    noteDraft(field.current.value);
  };
  const onType = useHandler((character: string) => edit((draft) => draft + character));
  const onErase = useHandler(() => edit((draft) => [...draft].slice(0, -1).join("")));
  const onCheck = useHandler(() => {
    const word = field.current?.value ?? "";
    if (!spelt(word, language)) return;
    edit(() => "");
    play({ word });
  });
  // A look starts the try again, or the word could be copied letter by letter.
  const show = (): void => {
    edit(() => "");
    setCover("lifted");
  };
  // A key that is pressed while the field lacks the focus still goes into it.
  useTyping((key) => {
    if (!playing || (isControlFocused() && (key === "Enter" || key === " "))) return false;
    if (key === "Enter") onCheck();
    else if (/^(.|Dead|Backspace)$/u.test(key)) field.current?.focus({ preventScroll: true });
    return key === "Enter";
  });

  return (
    <>
      <section class="stage" aria-label={frame.board}>
        <div class="exercise">
          {playing && puzzle && <Prompt puzzle={puzzle} cover={cover} onShow={show} />}
          <Tries game={game} />
          {playing && (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                onCheck();
              }}
            >
              <input
                ref={field}
                lang={language}
                aria-label={text.yourSpelling}
                maxLength={MAX_TRY}
                onInput={({ currentTarget }) => noteDraft(currentTarget.value)}
                {...UNAIDED}
              />
              <p class="score">
                <LiveText>{standing(game)}</LiveText>
              </p>
            </form>
          )}
        </div>
      </section>
      {playing && (
        <Keys
          language={language}
          spelling={puzzle ? spellingOf(puzzle) : ""}
          {...{ onType, onErase, onCheck }}
        />
      )}
    </>
  );
}

function standing({ view: { begins, triesLeft } }: Game<"spell">): string {
  return [begins && text.begins(begins), text.triesLeft(triesLeft)].filter(Boolean).join(" · ");
}

export function narrate(game: Game<"spell">): Narration {
  const marks = game.view.tries.at(-1);
  const summary = `${marks ? `${spellMarks(marks)}. ` : ""}${standing(game)}.`;
  const last = game.moves.at(-1)?.result;
  if (!last)
    return { said: game.puzzle ? "" : text.askForClue, summary, tip: { id: "spell/start", text: text.tip } };
  if (last === "incorrect") return { said: text.notQuite, summary };
  return { said: last === "correct" ? text.right : "", summary };
}
