import "./board.css";
import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import { capitals } from "../../../shared/words/alphabets.ts";
import { boardText, play as frame } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import type { Narration } from "../contract.ts";
import type { RowHand } from "../row/hand.ts";
import { letterSlots, withoutSeparators } from "../row/letter-slots.ts";
import { narrateGuess, narratePlacement, score, summarise } from "../row/narration.ts";
import { SlotButton } from "../row/slots.tsx";
import { RowPocket } from "../row/tray.tsx";
import { type RowBoardProps, usePlacing } from "../row/use-placing.ts";
import { Word } from "../word.tsx";

export { controls } from "./controls.ts";

const text = boardText("jumble");

/** More slots on a line would be too narrow for a finger. */
const WIDEST_WORD = 12;

export function Board(props: RowBoardProps<"jumble">): VNode {
  const { game, hand, play } = props;
  const { view, language, status } = game;
  const playing = status === "playing";
  const { cursor, drafted, mayEnter, tapSlot, hover } = usePlacing(props, withoutSeparators(view));
  const numbers = letterSlots(view);
  const isPhrase = view.slots.some(({ letter }) => letter === " ");
  // The keys of a guess hide the tray, whose letters are what the player is guessing from.
  const scramble = (hand.tiles[0] ?? []).flatMap(({ gone, letter }) => (gone ? [] : letter)).join("");
  return (
    <>
      <section class="stage" aria-label={frame.board}>
        <div class="patch">
          {playing && !hand.hasKeys && <p class="headline">{text.unscramble(isPhrase)}</p>}
          {playing && hand.hasKeys && (
            <p
              class="headline scramble"
              lang={language}
              translate={false}
              style={{ "--tiles": scramble.length }}
            >
              {capitals(scramble, language)}
            </p>
          )}
          <Word
            slots={view.slots.map(({ letter }) => letter)}
            widest={WIDEST_WORD}
            status={status}
            draw={(slot) => {
              const index = numbers.indexOf(slot);
              const { letter = null, vowel = false } = view.slots[slot] ?? {};
              return (
                <SlotButton
                  key={slot}
                  row={0}
                  index={index}
                  letter={letter}
                  vowel={vowel}
                  language={language}
                  isCursor={playing && index === cursor}
                  reachable
                  pencilled={playing ? drafted[index] : game.puzzle?.word[slot]}
                  onTap={playing && !letter ? tapSlot : undefined}
                />
              );
            }}
          />
          {props.meter ?? (
            <p class="score">
              <LiveText>{score(game)}</LiveText>
            </p>
          )}
        </div>
      </section>
      {playing && (
        <RowPocket
          guessLabel={isPhrase ? text.typeThePhrase : text.typeTheWord}
          mayEnter={mayEnter}
          hand={hand}
          label={text.toPlace(view.tray.length)}
          language={language}
          play={play}
          hover={hover}
        />
      )}
    </>
  );
}

export function narrate(game: Game<"jumble">, { hasKeys }: RowHand): Narration {
  const summary = summarise(game, game.view);
  const last = game.moves.at(-1);
  // The tip is about tiles, which the keys of a guess hide.
  if (!last)
    return { said: "", summary, tip: hasKeys ? undefined : { id: "jumble/one-tap", text: text.tips.jumble } };
  if ("word" in last) return { said: narrateGuess(game, game.view, last), summary };
  return "to" in last ? { summary, ...narratePlacement(game, game.view, last) } : { said: "", summary };
}
