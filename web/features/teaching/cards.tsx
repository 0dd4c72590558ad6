import "./cards.css";
import type { ComponentChildren, VNode } from "preact";
import type { Card } from "../../../shared/people/class.ts";
import { api } from "../../session/network.ts";
import { print as printText, teaching as text } from "../../text/messages.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { PrintPage } from "../../widgets/print-page.tsx";
import { byName } from "./mark-book.ts";
import { type Teaching, useAnswer } from "./teaching.ts";
import { Waiting } from "./waiting.tsx";

/** Fetches the pupils' codes, and fetches them again when the pupils or `renewals` change. */
export function useCards(
  { id, token, table }: Teaching,
  renewals = 0,
): { cards: Card[] | undefined; failure: string | undefined } {
  const pupils = JSON.stringify(byName(table.members).map(({ seat, name }) => [seat, name]));
  const { body, failure } = useAnswer(
    () => api("postRoster", { id, token, body: { names: [] } }),
    [pupils, renewals],
  );
  return { cards: body?.members, failure };
}

/** Prints cards to cut out, for every pupil or only for `seat`. */
export function Cards({ teaching, seat }: { teaching: Teaching; seat: string | undefined }): VNode {
  const { cards, failure } = useCards(teaching);
  const { title } = teaching.table;
  const controls = cards ? (
    <>
      <p>{text.aboutCards}</p>
      <button type="button" class="button primary" onClick={() => print()}>
        {printText.print}
      </button>
    </>
  ) : (
    <Waiting failure={failure} />
  );
  return (
    <PrintPage heading={text.cards} title={title} controls={controls}>
      <ul class="code-cards">
        {byName(cards ?? [])
          .filter((card) => !seat || `${card.seat}` === seat)
          .map((card) => (
            <CodeCard key={card.seat} code={card.code} title={title} line={text.onCard(joinAddress())}>
              <SeatName {...card} />
            </CodeCard>
          ))}
      </ul>
    </PrintPage>
  );
}

export function joinAddress(): string {
  return `${location.host}/join`;
}

interface CodeCardProps {
  code: string;
  /** The class's title. */
  title: string;
  line: string;
  /** The name of the card's owner. */
  children: ComponentChildren;
}

export function CodeCard({ code, title, line, children }: CodeCardProps): VNode {
  return (
    <li>
      <QrCode url={`${location.origin}/join/${code}`} />
      <div>
        <h2>{children}</h2>
        <bdi translate={false}>{title}</bdi>
        <code translate={false}>{code}</code>
        <p>{line}</p>
      </div>
    </li>
  );
}
