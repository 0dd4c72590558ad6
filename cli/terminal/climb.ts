import { printable } from "../../shared/api/quote.ts";
import type { Puzzle, State, View } from "../../shared/engine/model.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { climbText } from "../../shared/games/climb/text.ts";
import { climbOf } from "../../shared/lists/climb.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { parseArguments } from "../arguments.ts";
import { loadToPlay } from "./list.ts";
import { playAsked } from "./moves.ts";
import { boardText, dealFromArguments, printAfterword, resultWord } from "./play.ts";
import { type Prompter, withPrompter } from "./prompter.ts";
import { PUZZLE_OPTIONS } from "./puzzle.ts";

function climbView(state: State): View<"climb"> {
  return view(state) as View<"climb">;
}

/** A word that has been solved or has ended the climb, with its clue or its meaning. */
async function wordLine({ steps, language }: Puzzle<"climb">, step: number): Promise<string> {
  const { word = "", written = word, clue } = steps[step] ?? {};
  const meaning = clue ?? (await loadMeanings(language))(word);
  return printable(`The word was: ${written}${meaning ? ` (${meaning})` : ""}`);
}

async function playToEnd(puzzle: Puzzle<"climb">, prompter: Prompter): Promise<void> {
  let state = start(puzzle);
  while (state.status === "playing") {
    const before = climbView(state);
    console.log(`\n${await boardText(state)}\n${climbText.warning?.(before) ?? ""}`);
    const played = await playAsked(state, prompter);
    state = played.state;
    const { lives, climbed } = climbView(state);
    if (!("action" in played.move)) console.log(resultWord(played.result));
    if (played.result === "clear" && lives > before.lives) console.log("That was gold: you win a life back");
    if (climbed.length > before.step || state.status === "lost")
      console.log(await wordLine(puzzle, before.step));
  }
  console.log(`\n${climbText.ending?.(climbView(state))}`);
  await printAfterword(state);
}

async function choosePuzzle(args: string[]): Promise<Puzzle<"climb">> {
  const { options, positionals } = parseArguments(args, PUZZLE_OPTIONS);
  const { list } = options;
  if (!list) return (await dealFromArguments("climb", { options, positionals })) as Puzzle<"climb">;
  const { language, entries } = await loadToPlay({ ...options, list }, positionals);
  const puzzle = climbOf({ language, entries }, Math.random);
  if (puzzle.steps.length < entries.length)
    console.error(`A climb takes ${puzzle.steps.length} of these ${entries.length} words, drawn at random`);
  return puzzle;
}

export async function playClimb(args: string[]): Promise<void> {
  const puzzle = await choosePuzzle(args);
  await withPrompter((prompter) => playToEnd(puzzle, prompter));
}
