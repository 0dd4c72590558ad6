import type { VNode } from "preact";
import type { Language } from "../../../shared/words/alphabets.ts";
import { today } from "../../browser/clock.ts";
import { pathIn } from "../../session/progress-path.ts";
import { practice as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";

/** The card gets only each word's due date, earliest first, so it cannot give a word away. */
export function PracticeCard({
  dates,
  language,
}: {
  dates: string[] | undefined;
  language: Language;
}): VNode {
  const ready = dates?.filter((date) => date <= today.value).length ?? 0;
  const waiting = dates && (dates[0] ? text.later(dates.length, dates[0]) : text.empty);
  return (
    <section class="card practice-card" aria-labelledby="practice-title">
      <div>
        <h2 id="practice-title">{text.title}</h2>
        <p class="fine">
          <LiveText>{ready > 0 ? text.due(ready) : waiting}</LiveText>
        </p>
      </div>
      {ready > 0 && (
        <a class="button primary" href={pathIn("practice", language)}>
          {text.start}
        </a>
      )}
    </section>
  );
}
