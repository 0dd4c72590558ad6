import "./paper.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Printable } from "../../navigation/links.ts";
import { print as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { PrintPage } from "../../widgets/print-page.tsx";
import { AnswerKey, RiddleSheet, RiddleSolution, Worksheet } from "./sheets.tsx";

const PLACINGS = ["printed", "omitted"] as const;

export function Preview({ printable }: { printable: Printable }): VNode {
  const [placing, setPlacing] = useState<(typeof PLACINGS)[number]>("printed");
  const [answersShown, setAnswersShown] = useState(false);
  const isRiddle = printable.game === "riddle";
  const kind = isRiddle ? "riddle" : "list";

  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (answersShown) answers.current?.scrollIntoView({ block: "nearest" });
  }, [answersShown]);

  const controls = (
    <>
      <Choice
        legend={text.answers}
        options={PLACINGS}
        names={text.placings[kind]}
        value={placing}
        onChange={(chosen) => setPlacing(chosen)}
      />
      <div class="buttons">
        <button type="button" class="button primary" onClick={() => print()}>
          {text.print}
        </button>
        <button type="button" class="button" onClick={() => setAnswersShown(!answersShown)}>
          {answersShown ? text.hideAnswers : text.showAnswers}
        </button>
      </div>
    </>
  );
  return (
    <PrintPage
      heading={text.headings[kind]}
      title={isRiddle ? text.riddle : printable.title}
      controls={controls}
    >
      {isRiddle ? <RiddleSheet riddle={printable} /> : <Worksheet list={printable} />}
      <div ref={answers} class="print-answers" data-shown={answersShown} data-placing={placing}>
        {isRiddle ? <RiddleSolution riddle={printable} /> : <AnswerKey list={printable} />}
      </div>
    </PrintPage>
  );
}
