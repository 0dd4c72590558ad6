import { describe } from "../../shared/api/english.ts";
import type { Result } from "../../shared/api/failure.ts";
import { quote } from "../../shared/api/quote.ts";
import type { Puzzle } from "../../shared/engine/model.ts";
import { makePuzzle } from "../../shared/engine/parse.ts";
import { notInAlphabet } from "../../shared/words/alphabets.ts";
import { type Arguments, parseArguments, usageError } from "../arguments.ts";
import { playByAsking } from "./in-and-out.ts";
import { playRun } from "./list.ts";
import { playPuzzle, playToEnd } from "./play.ts";
import { type Prompter, withPrompter } from "./prompter.ts";
import { asksForDeal, dealPuzzle, orUsageError, PUZZLE_OPTIONS } from "./puzzle.ts";

const OPTIONS = { ...PUZZLE_OPTIONS, scramble: "text" } as const;

async function choosePuzzle(
  { options, positionals: [word, extra] }: Arguments<typeof OPTIONS>,
  prompter: Prompter,
): Promise<Puzzle> {
  const { language, scramble } = options;
  if (extra !== undefined)
    throw usageError(`jumble takes one word, and ${quote(extra)} is a second: put a phrase in quotes`);
  if (asksForDeal(options, word)) {
    if (scramble) throw usageError("--scramble needs a word of your own, not a dealt one");
    return dealPuzzle("jumble", options);
  }
  const make = (typed: string): Result<{ puzzle: Puzzle }> =>
    makePuzzle({ game: "jumble", word: typed, language, scramble }, Math.random);
  if (word !== undefined) return orUsageError(make(word)).puzzle;
  if (scramble) {
    // No answer could ever fit a scramble that is not made of letters, or has too many.
    const alone = makePuzzle({ game: "jumble", word: scramble, language });
    const fault = alone.ok ? notInAlphabet(scramble, alone.puzzle.language) : alone.reason;
    if (fault) throw usageError(`--scramble: ${describe(fault)}`);
  }
  for (;;) {
    const made = make(await prompter.ask("Please type a word: "));
    if (made.ok) return made.puzzle;
    console.log(describe(made.reason));
  }
}

export function playJumble(args: string[]): Promise<void> {
  const parsed = parseArguments(args, OPTIONS);
  const { options, positionals } = parsed;
  return withPrompter(async (prompter) => {
    const { list } = options;
    if (list)
      return playRun("jumble", { ...options, list }, positionals, (puzzle) =>
        (puzzle.game === "jumble" ? playToEnd : playByAsking)(puzzle, prompter),
      );
    await playPuzzle(await choosePuzzle(parsed, prompter), prompter);
  });
}
