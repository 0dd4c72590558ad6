import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RiddlePuzzle } from "../../../shared/games/riddle/rules.ts";
import type { WordList } from "../../../shared/lists/list.ts";
import { capitals, isLetter, isVowel, type Language } from "../../../shared/words/alphabets.ts";
import { print as text } from "../../text/messages.ts";
import { paperScramble } from "./scramble.ts";

/** A longer word's boxes go under its clue, and not beside it. */
const MAX_BESIDE = 11;

export function Worksheet({ list }: { list: WordList }): VNode {
  const { title, language, entries } = list;
  const rows = useMemo(
    () => entries.map((entry) => ({ ...entry, scramble: paperScramble(entry.word, language) })),
    [entries, language],
  );
  const across = Math.max(1, ...rows.map(({ word }) => word.length).filter((length) => length <= MAX_BESIDE));
  return (
    <div class="paper">
      <h2>
        <bdi translate={false}>{title}</bdi>
      </h2>
      <p class="paper-pupil">
        <span>{text.name}</span>
        <span>{text.date}</span>
      </p>
      <p class="paper-rule">{text.worksheetRule}</p>
      <ol class="paper-rows" style={{ "--across": across }}>
        {rows.map(({ word, scramble, clue }, index) => (
          <li key={word} data-long={word.length > MAX_BESIDE || undefined}>
            <span class="paper-number">{text.number(index + 1)}</span>
            <div>
              <Capitals letters={scramble} language={language} />
              {clue && (
                <p class="paper-clue" dir="auto">
                  {clue}
                </p>
              )}
            </div>
            <Boxes letters={word} language={language} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function AnswerKey({ list: { title, language, entries } }: { list: WordList }): VNode {
  // Capitals would hide how the words are written.
  const isAsWritten = entries.some(({ written }) => written);
  return (
    <div class="paper paper-key">
      <h2>{text.answerKey}</h2>
      <p class="paper-rule">
        <bdi translate={false}>{title}</bdi>
      </p>
      <ol>
        {entries.map(({ word, written = word }, index) => (
          <li key={word}>
            <span class="paper-number">{text.number(index + 1)}</span>
            {isAsWritten ? (
              <span lang={language} translate={false}>
                {written}
              </span>
            ) : (
              <Capitals letters={word} language={language} />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The rows' clues are not printed, since in the app each one counts as a hint. */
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

interface LettersProps {
  letters: string;
  language: Language;
}

function Capitals({ letters, language }: LettersProps): VNode {
  return (
    <span class="paper-capitals" lang={language} translate={false}>
      {capitals(letters, language)}
    </span>
  );
}

interface BoxesProps extends LettersProps {
  isCircled?(place: number): boolean;
}

/** Draws an empty box for each letter. A phrase keeps its punctuation, and wraps at a space where it can. */
function Boxes({ letters, language, isCircled = () => false }: BoxesProps): VNode {
  const places = [...letters].map((character, at) => ({
    character,
    at,
    box: isLetter(character, language) && { vowel: isVowel(character, language), circled: isCircled(at) },
  }));
  const words: (typeof places)[] = [[]];
  for (const place of places) {
    if (place.character === " ") words.push([]);
    else words.at(-1)?.push(place);
  }
  const kinds = places.map(({ character, box }) =>
    box ? text.box(box.vowel, box.circled) : character.trim() || text.gap,
  );
  const longest = Math.max(...words.map(({ length }) => length));
  return (
    <div class="paper-boxes" role="img" aria-label={text.boxes(kinds)} style={{ "--longest": longest }}>
      {words.map((word) => (
        <span key={word[0]?.at}>
          {word.map(({ character, at, box }) =>
            box ? (
              <i key={at} data-vowel={box.vowel || undefined} data-circled={box.circled || undefined} />
            ) : (
              <b key={at}>{character}</b>
            ),
          )}
        </span>
      ))}
    </div>
  );
}
