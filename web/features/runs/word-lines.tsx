import type { VNode } from "preact";
import type { Game } from "../../../shared/engine/game.ts";
import type { Puzzle } from "../../../shared/engine/model.ts";
import { shownAnswer, writtenAnswer } from "../../../shared/games/answer.ts";
import { spellingOf } from "../../../shared/games/spell/rules.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import { say, voiceFor } from "../../browser/speech.ts";
import { outcomeOf, tally } from "../../play/tally.ts";
import { results, runs as text } from "../../text/messages.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import * as icons from "../../ui/icons.ts";

/**
 * One mistake or hint is forgiven as a slip of the finger, except in Spell, where a whole word is typed and
 * then submitted.
 */
export function wentBadly({ game, status, mistakes, hints }: Game): boolean {
  return status !== "won" || mistakes + hints > (game === "spell" ? 0 : 1);
}

/** A line for each finished word of a list. */
export function WordLines({ games, list }: { games: Game[]; list: WordList }): VNode {
  return (
    <>
      {games.map(
        (game) =>
          game.puzzle && (
            <WordLine
              key={game.id}
              game={game}
              puzzle={game.puzzle}
              isAsWritten={list.entries.some(({ written }) => written)}
            />
          ),
      )}
    </>
  );
}

interface WordLineProps {
  game: Game;
  puzzle: Puzzle;
  /** It is set if any word of the list has its own written form, so that all the lines use the same style. */
  isAsWritten: boolean;
}

function WordLine({ game, puzzle, isAsWritten }: WordLineProps): VNode {
  const { language, status } = game;
  const word = "word" in puzzle ? spellingOf(puzzle) : "";
  const voice = voiceFor(language);
  return (
    <li data-badly={wentBadly(game) || undefined}>
      <Icon path={status === "won" ? icons.check : icons.close} />
      <span>
        <b lang={language} translate={false}>
          {isAsWritten ? writtenAnswer(puzzle) : shownAnswer(puzzle)}
        </b>{" "}
        <small>{status === "won" ? tally(game) : results.outcomes[outcomeOf(game)]}</small>
      </span>
      {voice && <IconButton icon={icons.speaker} label={text.hear(word)} onClick={() => say(word, voice)} />}
    </li>
  );
}
