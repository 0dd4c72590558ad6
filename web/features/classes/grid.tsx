import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { TOP_POINTS } from "../../../shared/people/group.ts";
import type { Language } from "../../../shared/words/alphabets.ts";
import { figure } from "../../text/format.ts";
import { groups, classes as text } from "../../text/messages.ts";
import { ScoreMark, scoreLine } from "../../ui/score-mark.tsx";
import { SeatName } from "../../ui/seat-name.tsx";
import { Confirm } from "../../widgets/confirm.tsx";
import type { MarkBook, PupilLine } from "./mark-book.ts";

interface GridProps {
  book: MarkBook;
  language: Language;
  onRemove(seat: number): Promise<string | undefined>;
}

/** Pupils by words. A name opens how each word went for that pupil. */
export function Grid({ book, language, onRemove }: GridProps): VNode {
  const [openSeat, setOpenSeat] = useState<number>();
  const open = book.pupils.find(({ seat }) => seat === openSeat);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it. */}
      <section class="mark-book" tabIndex={0} aria-label={text.views.results}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.columns.pupil}</th>
              {book.words.map(({ word }) => (
                <th scope="col" key={word}>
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
              <th scope="row">{text.average}</th>
              {book.words.map(({ word, average }) => (
                <td key={word} translate={false}>
                  {average !== undefined && text.averageOf(average)}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
      {open && <Details key={open.seat} book={book} pupil={open} language={language} onRemove={onRemove} />}
      <p class="fine">{text.scoring(TOP_POINTS)}</p>
    </>
  );
}

/** Focus alone would centre it, and on a phone the name would be out of sight. */
function scrollTo(section: HTMLElement | null): void {
  section?.focus({ preventScroll: true });
  section?.scrollIntoView();
}

function Details({ book, pupil, language, onRemove }: GridProps & { pupil: PupilLine }): VNode {
  const name = <SeatName {...pupil} />;
  return (
    <section class="pupil-details stack" ref={scrollTo} tabIndex={-1} aria-labelledby="pupil">
      <h2 id="pupil">{name}</h2>
      <p key={pupil.played}>
        {text.pupilTotal(figure(pupil.played), figure(book.words.length), groups.points(pupil.points))}
      </p>
      <dl>
        {book.words.map(({ word }, index) => (
          <div key={`${word}${!pupil.scores[index]}`}>
            <dt lang={language} translate={false}>
              {word}
            </dt>
            <dd>{scoreLine(pupil.scores[index])}</dd>
          </div>
        ))}
      </dl>
      <Confirm
        label={groups.remove}
        question={groups.removeQuestion(name)}
        answer={groups.remove}
        attempt={() => onRemove(pupil.seat)}
      />
    </section>
  );
}
