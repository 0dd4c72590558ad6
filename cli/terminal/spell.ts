import { printable, quote } from "../../shared/api/quote.ts";
import type { Puzzle, State } from "../../shared/engine/model.ts";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { start } from "../../shared/engine/referee.ts";
import { shownSpelling } from "../../shared/games/spell/rules.ts";
import { playedWord } from "../../shared/lists/written.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { detectLanguage } from "../../shared/words/parse.ts";
import { parseArguments, usageError } from "../arguments.ts";
import { playRun } from "./list.ts";
import { playAsked } from "./moves.ts";
import { boardText, printAfterword, resultWord, solutionLine } from "./play.ts";
import { ON_TERMINAL, type Prompter, withPrompter } from "./prompter.ts";
import { LIST_OPTIONS, orUsageError, refuseListOptions } from "./puzzle.ts";

/** A terminal has no voice, so the word is shown and then covered. A pipe cannot be covered, and gets only the clue. */
async function present(puzzle: Puzzle, prompter: Prompter): Promise<void> {
  if (ON_TERMINAL && puzzle.game === "spell") {
    await prompter.ask(`The word is: ${printable(shownSpelling(puzzle))}\nPress the Enter key to cover it.`);
    console.clear();
  }
  if ("clue" in puzzle) console.log(`Clue: ${printable(`${puzzle.clue}`)}`);
}

async function playToEnd(puzzle: Puzzle, prompter: Prompter): Promise<State> {
  await present(puzzle, prompter);
  let state = start(puzzle);
  while (state.status === "playing") {
    console.log(await boardText(state));
    const played = await playAsked(state, prompter);
    if (!("action" in played.move)) console.log(resultWord(played.result));
    state = played.state;
  }
  console.log(`You ${state.status} the game\n${solutionLine(state)}`);
  await printAfterword(state);
  return state;
}

function ownPuzzle(written: string, given: Language | undefined): Puzzle {
  // A letter that no alphabet has is still spelt, as in an Italian list.
  const detected = detectLanguage(written.replace(/\p{P}/gu, ""));
  const language = given ?? (detected.ok ? detected.language : "en");
  const word = playedWord(written, language);
  return orUsageError(makePuzzle({ game: "spell", language, word, written })).puzzle;
}

export function playSpell(args: string[]): Promise<void> {
  const { options, positionals } = parseArguments(args, { ...LIST_OPTIONS, list: "text" });
  const [word, extra] = positionals;
  return withPrompter(async (prompter) => {
    const { list } = options;
    if (list)
      return playRun("spell", { ...options, list }, positionals, (puzzle) => playToEnd(puzzle, prompter));
    refuseListOptions(options);
    if (word === undefined) throw usageError("spell needs a word, or --list and a file");
    if (extra !== undefined)
      throw usageError(`spell takes one word, and ${quote(extra)} is a second: put a phrase in quotes`);
    await playToEnd(ownPuzzle(word, options.language), prompter);
  });
}
