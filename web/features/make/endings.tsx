import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sameJson } from "../../../shared/json.ts";
import { challengePath } from "../../../shared/links/fragment.ts";
import type { MadePuzzle } from "../../../shared/saved/puzzle.ts";
import { type Printable, printPath } from "../../navigation/links.ts";
import { go, showGame } from "../../navigation/navigation.ts";
import { createGame } from "../../session/new-game.ts";
import { notice, noticeOnNextScreen } from "../../session/notices.ts";
import { database } from "../../storage/device.ts";
import { MAX_PUZZLES, PUZZLES } from "../../storage/made.ts";
import { myPuzzles } from "../../storage/queries.ts";
import { Unreadable } from "../../storage/transaction.ts";
import { lists, sharing, shell, make as text } from "../../text/messages.ts";
import { Item, SelectableText } from "../../ui/controls.tsx";
import * as icons from "../../ui/icons.ts";
import { Confirm } from "../../widgets/confirm.tsx";
import { EmbedCode } from "../../widgets/embed-code.tsx";
import { useRequest } from "../../widgets/request.tsx";
import { ShareButton } from "../../widgets/share.tsx";
import type { Making } from "./making.ts";
import { WORD_FORM } from "./word-fields.tsx";

/** Some apps, such as Google Classroom, reject links that are much longer than this. */
const SAFE_LINK_LENGTH = 2_000;

/** A single word is printed as a worksheet of one. */
function printable(puzzle: MadePuzzle): Printable {
  if (puzzle.game === "riddle") return puzzle;
  const { language, word, clue } = puzzle;
  return {
    title: shell.games.jumble,
    game: puzzle.game,
    language,
    showClues: true,
    entries: [{ word, clue }],
  };
}

/** A screen reader names an embed by this. It leaves out a word's clue, which is a hint. */
function frameTitle(puzzle: MadePuzzle): string {
  const heading = sharing.heading(shell.games[puzzle.game]);
  return puzzle.game === "riddle" ? `${heading} · ${puzzle.question}` : heading;
}

/** Back must not show a hidden word to the person who has been handed the device. */
function play(puzzle: MadePuzzle): void {
  const isHidden = puzzle.game !== "riddle";
  showGame(createGame(puzzle, { source: isHidden ? "own" : "challenge" }), isHidden);
}

/** The actions for a finished puzzle. Each saves the puzzle first. */
export function Endings({ making }: { making: Making }): VNode {
  const puzzle = making.puzzle.value;
  const isKept = myPuzzles.value.some((each) => sameJson(each, puzzle));
  const { run } = useRequest();
  const [opened, setOpened] = useState<{ panel: "link" | "embed"; puzzle: MadePuzzle }>();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [opened]);

  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (tries > 0) document.querySelector<HTMLElement>("main [aria-invalid=true]")?.focus();
  }, [tries]);

  /** A puzzle that cannot be kept can still be played and passed on. */
  const finish = (
    then: (made: MadePuzzle) => void,
    tell = (line: string): unknown => (notice.value = line),
  ): void => {
    making.isChecked.value = true;
    // A row's word that has not been confirmed would be lost, so its field takes the focus instead.
    const unused = document.querySelector<HTMLElement>("#own-word");
    if (unused) unused.focus();
    else if (!puzzle) setTries(tries + 1);
    else
      run(async () => {
        const unkept = await making.keep(puzzle).then(
          (hadRoom) => !hadRoom && text.full(MAX_PUZZLES),
          (error) => (error instanceof Unreadable ? text.unkept : Promise.reject(error)),
        );
        if (unkept) tell(unkept);
        then(puzzle);
        return undefined;
      });
  };
  const open = (name: "link" | "embed"): void => finish((made) => setOpened({ panel: name, puzzle: made }));
  const remove = async (): Promise<undefined> => {
    if (puzzle) await database.write((transaction) => PUZZLES.drop(transaction, puzzle));
    go("/shelf", { replace: true });
  };

  return (
    <>
      <button
        type="submit"
        form={WORD_FORM}
        class="button primary"
        onClick={() => finish(play, noticeOnNextScreen)}
      >
        {making.draft.value.game === "riddle" ? text.play : text.handOver}
      </button>
      <div class="items abreast quiet endings">
        <Item icon={icons.link} title={text.link} onClick={() => open("link")} />
        <Item
          icon={icons.printer}
          title={text.print}
          onClick={() => finish((made) => go(printPath(printable(made))), noticeOnNextScreen)}
        />
        <Item icon={icons.code} title={text.embed} onClick={() => open("embed")} />
        <Item
          icon={isKept ? icons.check : icons.star}
          title={isKept ? text.kept : text.keep}
          onClick={() => finish(() => {})}
        />
      </div>
      {puzzle && sameJson(opened?.puzzle, puzzle) && (
        <div ref={panel} class="stack ending">
          {opened?.panel === "link" ? (
            <Link puzzle={puzzle} />
          ) : (
            <EmbedCode path={challengePath(puzzle)} title={frameTitle(puzzle)} />
          )}
        </div>
      )}
      {isKept && (
        <div class="stack apart">
          <p class="fine">{text.keptWhere}</p>
          <a class="button" href="/make">
            {text.another}
          </a>
          <Confirm
            label={text.delete}
            question={text.deleteQuestion}
            answer={lists.confirmDelete}
            attempt={remove}
          />
        </div>
      )}
    </>
  );
}

function Link({ puzzle }: { puzzle: MadePuzzle }): VNode {
  const url = location.origin + challengePath(puzzle);
  return (
    <>
      <SelectableText label={text.linkAbout} content={url} />
      {url.length > SAFE_LINK_LENGTH && (
        <p class="error" role="alert">
          {text.longLink(url.length, SAFE_LINK_LENGTH)}
        </p>
      )}
      <ShareButton primary label={sharing.shareLink} content={() => url} />
    </>
  );
}
