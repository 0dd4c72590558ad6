import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Puzzle } from "../../shared/engine/model.ts";
import { DEALT_GAMES } from "../../shared/games/dealers.ts";
import { shapesOf } from "../../shared/games/parsers.ts";
import { preferences } from "../storage/preferences.ts";
import { controls as text } from "../text/messages.ts";
import { GameChoice, LanguageField, languageLabel } from "../ui/controls.tsx";
import { LiveText } from "../ui/live-text.tsx";
import { type EntryErrors, otherReadings, type Reading, readEntry } from "./word-entry.ts";

/** The games with a tab whose puzzle can be made from one word. */
const WORD_GAMES = DEALT_GAMES.filter((game) => "word" in shapesOf(game).puzzle);

interface WordFormProps {
  /** Whether the word shows as dots while it is typed. */
  secret: boolean;
  submit: string;
  onPuzzle(puzzle: Puzzle): void;
}

export function WordForm({ secret, submit, onPuzzle }: WordFormProps): VNode {
  const { lastGame, wordLanguage } = preferences.peek();
  const [game, setGame] = useState(WORD_GAMES.includes(lastGame) ? lastGame : "in-and-out");
  const [masked, setMasked] = useState(true);
  const [reading, setReading] = useState<Reading>({ language: wordLanguage });
  const [offered, setOffered] = useState<Reading[]>([]);
  const [errors, setErrors] = useState<EntryErrors>({});
  const form = useRef<HTMLFormElement>(null);
  const { language } = reading;
  const forget = (field: keyof EntryErrors): void => setErrors((shown) => ({ ...shown, [field]: undefined }));

  const startOver = (next: Reading): void => {
    setReading(next);
    setOffered([]);
    forget("word");
  };

  const finish = (chosen: Reading): void => {
    const { word, clue } = Object.fromEntries(new FormData(form.current ?? undefined));
    const read = readEntry({ game, word: `${word}`, clue: `${clue}`, ...chosen }, Math.random);
    setReading(chosen);
    setErrors(read.errors);
    setOffered(otherReadings(`${word}`, chosen));
    if (read.puzzle) onPuzzle(read.puzzle);
    else form.current?.querySelector<HTMLElement>(read.errors.word ? "#word" : "#clue")?.focus();
  };

  return (
    <form
      ref={form}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        finish(reading);
      }}
    >
      <GameChoice options={WORD_GAMES} value={game} onChange={setGame} />
      <div class="field">
        <label for="word">{text.word}</label>
        <div class="with-button">
          {/* Not a password field, which would offer to save the word and lock out other keyboards. */}
          <input
            id="word"
            name="word"
            lang={language}
            class={secret && masked ? "masked" : undefined}
            autocomplete="off"
            autocapitalize="none"
            autoCorrect="off"
            spellcheck={false}
            aria-invalid={errors.word !== undefined}
            aria-describedby="word-error"
            data-first-focus
            onInput={() => startOver({ language })}
          />
          {secret && (
            <button type="button" class="button" onClick={() => setMasked(!masked)}>
              <LiveText>{masked ? text.show : text.hide}</LiveText>
            </button>
          )}
        </div>
        <p id="word-error" class="error" role="alert">
          <LiveText>{errors.word}</LiveText>
        </p>
      </div>
      {offered.length > 0 && (
        <fieldset class="readings">
          <legend>{text.playItIn}</legend>
          <div class="buttons">
            {offered.map((each) => (
              <button key={each.language} type="button" class="button" onClick={() => finish(each)}>
                {each.dropsAccents
                  ? text.withoutAccents(languageLabel(each.language))
                  : languageLabel(each.language)}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      <LanguageField value={language} onChange={(picked) => startOver({ language: picked })} />
      <div class="field">
        <label for="clue">{text.clue}</label>
        <input
          id="clue"
          name="clue"
          autocomplete="off"
          aria-invalid={errors.clue !== undefined}
          aria-describedby="clue-error"
          onInput={() => forget("clue")}
        />
        <p id="clue-error" class="error" role="alert">
          <LiveText>{errors.clue}</LiveText>
        </p>
      </div>
      <button type="submit" class="button primary">
        {submit}
      </button>
    </form>
  );
}
