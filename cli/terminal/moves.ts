import { type Move, play, type ResultCode, type State, view } from "../../shared/engine.ts";
import { quote } from "../../shared/failure.ts";
import { rulesOf, type TypesOf } from "../../shared/registry.ts";
import type { Prompter } from "./prompter.ts";

export interface Played {
  state: State;
  move: Move;
  result: ResultCode;
}

/** What can be typed at any question about a move. */
const COMMANDS = new Map<string, Move>([["/give-up", { action: "give-up" }]]);

export function boardText(state: State): string {
  return rulesOf(state.puzzle.game).text(view(state));
}

export function solutionLine({ puzzle }: State): string {
  return `The ${"word" in puzzle ? "word" : "answer"} was: ${rulesOf(puzzle.game).solution(puzzle)}`;
}

export function commandMove(typed: string): Move | undefined {
  return COMMANDS.get(typed.toLowerCase());
}

/** Asks until the answer is a command, or something that `refuse` has nothing against. */
async function askAnswer(
  prompter: Prompter,
  prompt: string,
  refuse: (answer: string) => string | undefined,
): Promise<Move | string> {
  for (;;) {
    const answer = await prompter.ask(prompt);
    const command = commandMove(answer);
    if (command) return command;
    const refusal = answer.startsWith("/")
      ? `There is no command ${quote(answer)}: try ${[...COMMANDS.keys()].join(", ")}`
      : refuse(answer);
    if (!refusal) return answer;
    console.log(refusal);
  }
}

function refuseNumber(typed: string): string | undefined {
  if (!typed) return "Type a number, or /give-up";
  return /^[+-]?\d+$/.test(typed) ? undefined : `${quote(typed)} is not a whole number`;
}

/** Asks for each field of a move, and after a bad answer for that field again. */
async function askMove(state: State, prompter: Prompter): Promise<Move> {
  const { questions, shapes } = rulesOf(state.puzzle.game);
  let move = {} as TypesOf["move"];
  for (const { field, prompt, refuse } of questions) {
    const isNumber = shapes.move[field] === "integer";
    const withAnswer = (typed: string): TypesOf["move"] => ({
      ...move,
      [field]: isNumber ? Number(typed) : typed,
    });
    const answer = await askAnswer(prompter, prompt, (typed) => {
      if (!isNumber && !typed) return "Type one letter, or /give-up";
      return (isNumber && refuseNumber(typed)) || refuse?.(view(state), withAnswer(typed));
    });
    if (typeof answer !== "string") return answer;
    move = withAnswer(answer);
  }
  return move;
}

/** Asks for moves until the rules accept one. */
export async function playAsked(state: State, prompter: Prompter): Promise<Played> {
  for (;;) {
    const played = play(state, await askMove(state, prompter));
    if (played.ok) return played;
    console.log(played.detail);
  }
}
