import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TOP_POINTS } from "../../../shared/people/group.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { figure } from "../../text/format.ts";
import { groups, teaching as text } from "../../text/messages.ts";
import { LiveText } from "../../ui/live-text.tsx";
import { ScoreMark, scoreLine } from "../../ui/score-mark.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { averageName, type MarkBook, type PupilLine } from "./mark-book.ts";

interface GridProps {
  book: MarkBook;
  language: Language;
}

/** A table of pupils by words. Tapping a name shows that pupil's details. */
export function Grid({ book, language }: GridProps): VNode {
  const [openSeat, setOpenSeat] = useState<number>();
  const open = book.pupils.find(({ seat }) => seat === openSeat);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it. */}
      <section class="mark-book" tabIndex={0} aria-label={text.everyWord}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.columns.pupil}</th>
              {book.words.map(({ word }, index) => (
                <th scope="col" key={index}>
                  <span lang={language} translate={false}>
                    {word}
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody translate={false}>
            {book.pupils.map((pupil) => (
              <tr key={pupil.seat}>
                <th scope="row">
                  <button
                    type="button"
                    aria-expanded={pupil === open}
                    onClick={() => setOpenSeat(pupil === open ? undefined : pupil.seat)}
                  >
                    <SeatName {...pupil} />
                  </button>
                </th>
                {pupil.scores.map((score, index) => (
                  <td key={index}>
                    <ScoreMark score={score} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.columns.average}</th>
              {book.words.map(({ average }, index) => (
                <td key={index} translate={false}>
                  {average !== undefined && averageName(average)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      {open && <Details key={open.seat} book={book} pupil={open} language={language} />}
      <p class="fine">{text.scoring(TOP_POINTS)}</p>
    </>
  );
}

/** Focusing alone would centre the section, which on a phone would scroll the pupil's name out of sight. */
function scrollTo(section: HTMLElement | null): void {
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

function Details({ book, pupil, language }: GridProps & { pupil: PupilLine }): VNode {
  const name = <SeatName {...pupil} />;
  return (
    <section class="pupil-details class-card" ref={scrollTo} tabIndex={-1} aria-labelledby="pupil">
      <h2 id="pupil">{name}</h2>
      <p key={pupil.played}>
        {text.pupilTotal(figure(pupil.played), figure(book.words.length), groups.points(pupil.points))}
      </p>
      <dl>
        {book.words.map(({ word }, index) => (
          <div key={index}>
            <dt lang={language} translate={false}>
              {word}
            </dt>
            <dd>
              <LiveText>
                {pupil.scores[index]?.mended ? text.mended : scoreLine(pupil.scores[index])}
              </LiveText>
            </dd>
            {pupil.scores[index]?.tries?.map((typed, at) => (
              <dd key={at} class="typed" translate={false}>
                {typed}
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </section>
  );
}
