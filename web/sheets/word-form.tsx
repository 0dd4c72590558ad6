import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ALPHABETS, LANGUAGES } from "../../shared/alphabets.ts";
import { makePuzzle, type Puzzle } from "../../shared/engine.ts";
import { GAME_NAMES, rulesOf } from "../../shared/registry.ts";
import { preferences } from "../storage/preferences.ts";
import { GameChoice } from "./controls.tsx";

/** The games whose puzzle can be made from one word. */
const WORD_GAMES = GAME_NAMES.filter((game) => "word" in rulesOf(game).shapes.puzzle);

interface WordFormProps {
  /** Whether the word shows as dots while it is typed. */
  secret: boolean;
  submit: string;
  onPuzzle(puzzle: Puzzle): void;
}

export function WordForm({ secret, submit, onPuzzle }: WordFormProps): VNode {
  const { lastGame } = preferences.peek();
  const [game, setGame] = useState(WORD_GAMES.includes(lastGame) ? lastGame : "in-and-out");
  const [masked, setMasked] = useState(secret);
  const [error, setError] = useState<string>();

  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const { word, language, clue } = Object.fromEntries(new FormData(form));
    const made = makePuzzle({ game, word, clue, language: language || undefined }, Math.random);
    setError(made.ok ? undefined : `${made.detail}.`);
    if (made.ok) onPuzzle(made.puzzle);
    else form.querySelector<HTMLElement>("#word")?.focus();
  };

  return (
    <form class="stack" onSubmit={onSubmit}>
      <GameChoice options={WORD_GAMES} value={game} onChange={setGame} />
      <div class="field">
        <label for="word">Word</label>
        <div class="with-button">
          {/* Not a password field, which would offer to save the word and lock out other keyboards. */}
          <input
            id="word"
            name="word"
            class={masked ? "masked" : undefined}
            autocomplete="off"
            autocapitalize="none"
            autocorrect="off"
            spellcheck={false}
            aria-invalid={error !== undefined}
            aria-describedby="word-error"
            data-first-focus
          />
          {secret && (
            <button type="button" class="button" onClick={() => setMasked(!masked)}>
              {masked ? "Show" : "Hide"}
            </button>
          )}
        </div>
        <p id="word-error" class="error" role="alert">
          {error}
        </p>
      </div>
      <div class="field">
        <label for="clue">Clue (optional)</label>
        <input id="clue" name="clue" autocomplete="off" />
      </div>
      <div class="field">
        <label for="language">Language</label>
        <select id="language" name="language">
          <option value="">From its letters</option>
          {LANGUAGES.map((language) => (
            <option key={language} value={language}>
              {ALPHABETS[language].name}
            </option>
          ))}
        </select>
      </div>
      <button type="submit" class="button primary">
        {submit}
      </button>
    </form>
  );
}
