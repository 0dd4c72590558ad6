import type { Puzzle, State, View } from "../../shared/engine/model.ts";
import { start, view } from "../../shared/engine/referee.ts";
import { climbText } from "../../shared/games/climb/text.ts";
import { loadMeanings } from "../../shared/words/meanings.ts";
import { playAsked } from "./moves.ts";
import { boardText, dealFromArguments, printAfterword, resultWord } from "./play.ts";
import { type Prompter, withPrompter } from "./prompter.ts";

function climbView(state: State): View<"climb"> {
  return view(state) as View<"climb">;
}

/** A word that has been solved or has ended the climb, with its meaning. */
async function wordLine({ steps, language }: Puzzle<"climb">, step: number): Promise<string> {
  const word = steps[step]?.word ?? "";
  const meaning = (await loadMeanings(language))(word);
  return `The word was: ${word}${meaning ? ` (${meaning})` : ""}`;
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

export async function playClimb(args: string[]): Promise<void> {
  const puzzle = (await dealFromArguments("climb", args)) as Puzzle<"climb">;
  await withPrompter((prompter) => playToEnd(puzzle, prompter));
}
