import type { VNode } from "preact";
import { capitals } from "../../../shared/words/alphabets.ts";
import type { Run } from "../../storage/records.ts";
import { creditedIn } from "../../storage/runs.ts";
import { pupils as text } from "../../text/messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";

/** Lists the words that the class already counts as done, and that this run therefore skipped. */
export function CreditedWords({ run }: { run: Run }): VNode {
  const { language, entries } = run.list;
  const isAsWritten = run.list.game === "spell" || entries.some(({ written }) => written);
  return (
    <>
      {creditedIn(run).map(({ word, mended }) => (
        <li key={`${word} ${mended}`}>
          <Icon path={mended ? icons.pencil : icons.cloud} />
          <span>
            <b lang={language} translate={false}>
              {isAsWritten
                ? (entries.find((each) => each.word === word)?.written ?? word)
                : capitals(word, language)}
            </b>{" "}
            <small>{mended ? text.mended : text.alreadyDone}</small>
          </span>
        </li>
      ))}
    </>
  );
}
