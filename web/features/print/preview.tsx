import "./preview.css";
import "./paper.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Printable } from "../../navigation/links.ts";
import { go, hasScreenBehind } from "../../navigation/navigation.ts";
import { print as text } from "../../text/messages.ts";
import { Choice } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";
import { useTop } from "../../ui/page.tsx";
import { useTitle } from "../../ui/title.ts";
import { AnswerKey, RiddleSheet, RiddleSolution, Worksheet } from "./sheets.tsx";

const PLACINGS = ["printed", "omitted"] as const;

export function Preview({ printable }: { printable: Printable }): VNode {
  const [placing, setPlacing] = useState<(typeof PLACINGS)[number]>("printed");
  const [answersShown, setAnswersShown] = useState(false);
  const isRiddle = printable.game === "riddle";
  const kind = isRiddle ? "riddle" : "list";
  // A browser names the PDF after this.
  useTitle(isRiddle ? text.riddle : printable.title);
  useTop();

  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (answersShown) answers.current?.scrollIntoView({ block: "nearest" });
  }, [answersShown]);

  return (
    <main class="printing">
      <div class="print-controls stack">
        <div>
          <IconButton icon={icons.back} label={text.back} onClick={goBack} />
          <h1>{text.headings[kind]}</h1>
        </div>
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
      </div>
      <section aria-label={text.preview}>
        {isRiddle ? <RiddleSheet riddle={printable} /> : <Worksheet list={printable} />}
        <div ref={answers} class="print-answers" data-shown={answersShown} data-placing={placing}>
          {isRiddle ? <RiddleSolution riddle={printable} /> : <AnswerKey list={printable} />}
        </div>
      </section>
    </main>
  );
}

function goBack(): void {
  if (hasScreenBehind()) history.back();
  else go("/");
}
