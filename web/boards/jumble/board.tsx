import "./board.css";
import type { VNode } from "preact";
import type { Game } from "../../../shared/game.ts";
import { count, spell } from "../../ui/wording.ts";
import type { BoardProps, Narration } from "../index.ts";
import { BOUNCE_TIP, describePlacement, score } from "../row/narration.ts";
import { SlotButton } from "../row/slots.tsx";
import { Tray } from "../row/tray.tsx";
import { usePlacing } from "../row/use-placing.ts";

export function Board({ game, onMove, say }: BoardProps<"jumble">): VNode {
  const { view, language, status } = game;
  const playing = status === "playing";
  const placing = usePlacing({ game, rowIndex: 0, row: view, onPlace: onMove, say });
  return (
    <>
      <section class="stage" aria-label="Board">
        <div class="patch">
          {playing && <p class="headline">Unscramble the word</p>}
          <div class="word" data-status={status} style={{ "--letters": view.slots.length }}>
            {view.slots.map((slot, index) => (
              <SlotButton
                key={index}
                row={0}
                index={index}
                {...slot}
                language={language}
                mark={playing && index === placing.cursor ? placing.mark : undefined}
                reachable
                missed={status === "lost" ? game.puzzle?.word[index] : undefined}
                onTap={playing ? placing.tapSlot : undefined}
              />
            ))}
          </div>
          <p class="score">{score(game, view.guesses)}</p>
        </div>
      </section>
      {playing && (
        <Tray
          placing={placing}
          row={0}
          language={language}
          label={`${count(view.tray.length, "letter")} to place`}
        />
      )}
    </>
  );
}

export function narrate(game: Game<"jumble">): Narration {
  const { view, moves, language } = game;
  const summary = `${spell(view.slots.map(({ letter }) => letter))}. ${score(game, view.guesses)}.`;
  const last = moves.at(-1);
  if (!last) {
    return {
      said: "",
      summary,
      tip: { id: "jumble/start", text: "Drag a tile, tap it and then a slot, or type. A ? takes a vowel." },
    };
  }
  if (!("to" in last)) return { said: "", summary };
  return {
    said: describePlacement(view, last, language),
    summary,
    tip: last.result === "correct" ? undefined : BOUNCE_TIP,
  };
}
