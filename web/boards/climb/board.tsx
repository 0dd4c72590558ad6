import "./board.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Game } from "../../../shared/engine/game.ts";
import { currentStep } from "../../../shared/games/climb/steps.ts";
import { bestClimb } from "../../session/best-climb.ts";
import { fetchMeanings } from "../../session/meanings.ts";
import { boardText } from "../../text/messages.ts";
import type { BoardProps, HintNotes } from "../contract.ts";
import * as inAndOut from "../in-and-out/board.tsx";
import { Choice } from "../in-and-out/choice.tsx";
import * as jumble from "../jumble/board.tsx";
import type { RowHand } from "../row/hand.ts";
import { type ClimbHand, isResting, ONWARD } from "./controls.ts";
import { GoldWay, nameKey } from "./gold.tsx";
import { Lives } from "./lives.tsx";
import { wonGold } from "./lives-won.ts";
import { Rest } from "./rest.tsx";
import { Vista } from "./vista.tsx";
import { LastWord, Words } from "./words.tsx";

export { controls } from "./controls.ts";
export { narrate } from "./narration.ts";

const text = boardText("climb");

type Props = BoardProps<"climb", ClimbHand>;

export function Board(props: Props): VNode {
  const { game, hand, play } = props;
  const { view, language, status } = game;
  useEffect(() => {
    // If this fails, a rest shows the word without its meaning.
    fetchMeanings(language).catch(() => {});
  }, [language]);
  return (
    <>
      <Vista
        height={view.climbed.length}
        steps={view.steps}
        best={bestClimb.value?.words}
        status={status}
        isClose={status === "playing" && !isResting(hand)}
      />
      {status !== "playing" ? (
        <Words game={game} />
      ) : isResting(hand) ? (
        <>
          <LastWord game={game} />
          <Rest key={view.step} game={game} onward={() => play(ONWARD)} />
        </>
      ) : (
        <Step key={view.step} {...props} />
      )}
    </>
  );
}

/** The current step on its own game's board, with the climb's lives in place of that game's score. */
function Step({ game, hand, play, say }: Props): VNode {
  const { lives, gold } = game.view;
  const step = currentStep(game);
  const shared = { play, say, meter: <Lives left={lives} /> };
  if (step.game === "jumble")
    return <jumble.Board {...shared} game={step as Game<"jumble">} hand={hand.inner as RowHand} />;
  const word = step as Game<"in-and-out">;
  const choice = (
    <Choice
      game={word}
      play={play}
      gamble={gold.length > 0 ? <GoldWay gold={gold} language={game.language} play={play} /> : undefined}
      prize={wonGold(word) ? text.goldPrize : undefined}
    />
  );
  return (
    <inAndOut.Board {...shared} game={word} hand={hand.inner} choice={choice} gold={gold} nameKey={nameKey} />
  );
}

export function hintNotes({ view: { clues } }: Game<"climb">): HintNotes {
  return {
    clue: { mark: `${clues}`, meaning: text.cluesLeft(clues) },
    reveal: { mark: "−1", meaning: text.revealCost },
  };
}
