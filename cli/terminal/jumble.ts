import { type Move, makePuzzle, type Puzzle, type State, start, view } from "../../shared/engine.ts";
import { quote, type Result } from "../../shared/failure.ts";
import type { JumbleView } from "../../shared/games/jumble.ts";
import { refuseSlot, refuseTrayPosition } from "../../shared/games/row.ts";
import { type Arguments, parseArguments, usageError } from "../arguments.ts";
import { askAnswer, boardText, playAsked, solutionLine } from "./moves.ts";
import { type Prompter, withPrompter } from "./prompter.ts";
import { asksForDeal, dealPuzzle, orUsageError, PUZZLE_OPTIONS } from "./puzzle.ts";

const OPTIONS = { ...PUZZLE_OPTIONS, scramble: "text" } as const;

async function choosePuzzle(
  { options, positionals: [word, extra] }: Arguments<typeof OPTIONS>,
  prompter: Prompter,
): Promise<Puzzle> {
  const { language, scramble } = options;
  if (extra !== undefined) throw usageError(`jumble takes one word, and ${quote(extra)} is a second`);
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
    if (!alone.ok) throw usageError(`--scramble: ${alone.detail}`);
  }
  for (;;) {
    const made = make(await prompter.ask("Please type a word: "));
    if (made.ok) return made.puzzle;
    console.log(made.detail);
  }
}

async function askNumber(
  prompter: Prompter,
  prompt: string,
  refuse: (position: number) => string | undefined,
): Promise<Move | number> {
  const answer = await askAnswer(prompter, prompt, (typed) => {
    if (/^[+-]?\d+$/.test(typed)) return refuse(Number(typed));
    return typed ? `${quote(typed)} is not a whole number` : "Type a number, or /give-up";
  });
  return typeof answer === "string" ? Number(answer) : answer;
}

async function askPlacement(prompter: Prompter, row: JumbleView): Promise<Move> {
  const from = await askNumber(
    prompter,
    "Please type the number of the letter you wish to move: ",
    (position) => refuseTrayPosition(row, position),
  );
  if (typeof from !== "number") return from;
  const placed = row.slots.map(({ letter }) => letter);
  const to = await askNumber(prompter, "Please type the number of the letter's destination: ", (position) =>
    refuseSlot(placed, position),
  );
  return typeof to === "number" ? { from, to } : to;
}

function closingText(state: State): string {
  if (state.status === "lost") return `You lost the game\n${solutionLine(state)}`;
  const { guesses } = view(state) as JumbleView;
  return `Congratulations!  You completed the puzzle in ${guesses} guesses!\n\n${boardText(state)}`;
}

export function playJumble(args: string[]): Promise<void> {
  const parsed = parseArguments(args, OPTIONS);
  return withPrompter(async (prompter) => {
    let state = start(await choosePuzzle(parsed, prompter));
    while (state.status === "playing") {
      console.log(`\n${boardText(state)}\n`);
      const row = view(state) as JumbleView;
      const played = await playAsked(state, () => askPlacement(prompter, row));
      if (played.result === "correct") console.log("Correct!");
      if (played.result === "incorrect") console.log("Incorrect!");
      state = played.state;
    }
    console.log(`\n${closingText(state)}\n`);
    await prompter.askOrEnd("Press the Enter key to finish.");
  });
}
