import type { VNode } from "preact";
import type { RiddlePuzzle } from "../../../shared/games/riddle/rules.ts";
import { print as text } from "../../text/messages.ts";
import { Boxes, Capitals } from "./letters.tsx";

/** A row's clue is a hint that costs, so it is not printed. */
export function RiddleSheet({
  riddle: { language, question, answer, rows },
}: {
  riddle: RiddlePuzzle;
}): VNode {
  return (
    <div class="paper paper-riddle">
      <h2>{text.riddle}</h2>
      <p class="paper-rule">{text.riddleRule}</p>
      <div class="paper-panel">
        <ol>
          {rows.map(({ word, scramble, circled }, index) => (
            <li key={index}>
              <Capitals letters={scramble} language={language} />
              <Boxes letters={word} language={language} isCircled={(place) => circled.includes(place)} />
            </li>
          ))}
        </ol>
        <p class="paper-question" dir="auto">
          {question}
        </p>
      </div>
      <div class="paper-answer">
        <p class="paper-rule">{text.answerRule}</p>
        <Boxes letters={answer} language={language} isCircled={() => true} />
      </div>
    </div>
  );
}

export function RiddleSolution({ riddle: { language, answer, rows } }: { riddle: RiddlePuzzle }): VNode {
  return (
    <div class="paper paper-solution">
      <h2>{text.solution}</h2>
      <p>
        <Capitals letters={rows.map(({ word }) => word).join(" · ")} language={language} />
      </p>
      <p>
        <Capitals letters={answer} language={language} />
      </p>
    </div>
  );
}
