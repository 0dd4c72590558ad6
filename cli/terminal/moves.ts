import { type Move, play, type ResultCode, type State, view } from "../../shared/engine.ts";
import { quote } from "../../shared/failure.ts";
import { rulesOf } from "../../shared/registry.ts";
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
  return `The word was: ${rulesOf(puzzle.game).solution(puzzle)}`;
}

export function commandMove(typed: string): Move | undefined {
  return COMMANDS.get(typed.toLowerCase());
}

/** Asks until the answer is a command, or something that `refuse` has nothing against. */
export async function askAnswer(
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

/** Asks for moves until the rules accept one. */
export async function playAsked(state: State, askMove: () => Promise<Move>): Promise<Played> {
  for (;;) {
    const played = play(state, await askMove());
    if (played.ok) return played;
    console.log(played.detail);
  }
}
