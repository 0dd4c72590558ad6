import type { VNode } from "preact";
import { capitals, isLetter, isVowel, type Language } from "../../../shared/words/alphabets.ts";
import { print as text } from "../../text/messages.ts";

interface LettersProps {
  letters: string;
  language: Language;
}

export function Capitals({ letters, language }: LettersProps): VNode {
  return (
    <span class="paper-capitals" lang={language} translate={false}>
      {capitals(letters, language)}
    </span>
  );
}

interface BoxesProps extends LettersProps {
  isCircled?(place: number): boolean;
}

/** An empty box for each letter. A phrase keeps its marks, and runs on to another line at a gap if it can. */
export function Boxes({ letters, language, isCircled = () => false }: BoxesProps): VNode {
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
