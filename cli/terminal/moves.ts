import { describe } from "../../shared/api/english.ts";
import { quote } from "../../shared/api/quote.ts";
import type { Move, ResultCode, State } from "../../shared/engine/model.ts";
import { ACTIONS, play } from "../../shared/engine/parse.ts";
import { view } from "../../shared/engine/referee.ts";
import type { Fields } from "../../shared/engine/shape.ts";
import { shapesOf } from "../../shared/games/parsers.ts";
import type { TypesOf } from "../../shared/games/registry.ts";
import { rulesOf } from "../../shared/games/registry.ts";
import { gameInPlay, textOf } from "../../shared/games/texts.ts";
import type { Prompter } from "./prompter.ts";

export interface Played {
  state: State;
  move: Move;
  result: ResultCode;
}

type Action = (typeof ACTIONS)[number];

/** A move as far as it has been typed. A command keeps the answers, so a hint is for the row already chosen. */
interface Draft {
  action?: Action;
  /** A guess at a whole word, which takes the place of any further answer. */
  word?: string;
  answers: Record<string, string | number>;
}

/** Each action is a command, which can be typed at any question about a move. */
export function commandAction(typed: string): Action | undefined {
  return ACTIONS.find((action) => typed.toLowerCase() === `/${action}`);
}

export function noSuchCommand(name: string, gamesOwn?: string): string {
  return `There is no command ${quote(name)}: try /${[...ACTIONS, gamesOwn].filter(Boolean).join(", /")}`;
}

/** The game whose move is asked for. */
type Asked = ReturnType<typeof gameInPlay>;

function fieldsOf({ game }: Asked, action: Action | undefined): Fields {
  const { move, target } = shapesOf(game);
  if (!action) return move;
  return action === "give-up" ? {} : target;
}

/** Gives the draft with one more answer, or why the answer will not do. */
function withAnswer(asked: Asked, draft: Draft, field: string, typed: string): Draft | string {
  const shapes = shapesOf(asked.game);
  const { hintedWord } = rulesOf(asked.game);
  const isNumber = shapes.move[field] === "integer";
  if (!typed) return `Type ${isNumber ? "a number" : `one ${field}`}, or /clue, /reveal or /give-up`;
  if (isNumber && !/^[+-]?\d+$/.test(typed)) return `${quote(typed)} is not a whole number`;
  const answers = { ...draft.answers, [field]: isNumber ? Number(typed) : typed };
  if (draft.action) {
    const word = hintedWord(asked.view, answers);
    return word.ok ? { ...draft, answers } : describe(word.reason);
  }
  const question = textOf(asked.game).questions.find((each) => each.field === field);
  const refusal = question?.refuse?.(asked.view, answers as unknown as TypesOf["move"]);
  return refusal ? describe(refusal) : { answers };
}

/** Reads a command such as `/word chemical`. In a riddle the row comes first, unless one has just been chosen. */
function withWord(shape: Fields, { row: chosen }: Draft["answers"], parts: string[]): Draft | string {
  const hasRows = "row" in shape;
  const given = hasRows && /^\d+$/.test(parts[0] ?? "") ? Number(parts[0]) : undefined;
  const row = given ?? chosen;
  const word = parts.slice(given === undefined ? 0 : 1).join(" ");
  if (hasRows && (row === undefined || !word))
    return "Type the row and then your guess, as in /word 4 spare time";
  if (!word) return "Type your guess too, as in /word chemical";
  return { word, answers: row === undefined ? {} : { row } };
}

/** A command may bring its answer along, as in `/clue 2`. */
function withCommand(asked: Asked, { answers }: Draft, typed: string): Draft | string {
  const [name = "", ...rest] = typed.split(/\s+/);
  const { wordMove } = shapesOf(asked.game);
  if (wordMove && name.toLowerCase() === "/word") return withWord(wordMove, answers, rest);
  const action = commandAction(name);
  if (!action) return noSuchCommand(name, wordMove && "word");
  if (rest.length === 0) return { action, answers };
  const [field] = Object.keys(fieldsOf(asked, action));
  if (!field) return `/${action} takes nothing after it`;
  return withAnswer(asked, { action, answers }, field, rest.join(" "));
}

/** Asks for each field of a move, and after a bad answer for that field again. */
async function askMove(asked: Asked, prompter: Prompter): Promise<Move> {
  const { questions } = textOf(asked.game);
  let draft: Draft = { answers: {} };
  for (;;) {
    const { action, word, answers } = draft;
    if (word !== undefined) return { ...answers, word };
    const fields = fieldsOf(asked, action);
    const question = questions.find(({ field }) => field in fields && !(field in answers));
    if (!question) {
      const wanted = Object.entries(answers).filter(([field]) => field in fields);
      return { ...(action && { action }), ...Object.fromEntries(wanted) } as Move;
    }
    const typed = await prompter.ask(question.prompt);
    const next: Draft | string = typed.startsWith("/")
      ? withCommand(asked, draft, typed)
      : withAnswer(asked, draft, question.field, typed);
    if (typeof next === "string") console.log(next);
    else draft = next;
  }
}

/** Asks for moves until the rules accept one. */
export async function playAsked(state: State, prompter: Prompter): Promise<Played> {
  for (;;) {
    const played = play(state, await askMove(gameInPlay(state.puzzle.game, view(state)), prompter));
    if (played.ok) return played;
    console.log(describe(played.reason));
  }
}
