import { printable, quote } from "../../shared/api/quote.ts";
import type { Puzzle, State } from "../../shared/engine/model.ts";
import { writtenAnswer } from "../../shared/games/answer.ts";
import type { ListGame } from "../../shared/lists/list.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import { LANGUAGES, type Language } from "../../shared/words/alphabets.ts";
import { parseArguments, usageError } from "../arguments.ts";
import { Exit } from "../launcher/exit.js";
import type { ListFile } from "./list-file.ts";

/** The reader is large, and most commands never need it. */
async function loadList(path: string, game: ListGame, language: Language | undefined): Promise<ListFile> {
  return (await import("./list-file.ts")).loadList(path, game, language);
}

function stopAtProblems({ problems }: ListFile): void {
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) throw new Exit(2);
}

export async function printList(args: string[]): Promise<void> {
  const {
    options,
    positionals: [path, extra],
  } = parseArguments(args, { language: LANGUAGES });
  if (!path) throw usageError("list needs a file, as in pocketword list words.csv");
  if (extra !== undefined) throw usageError(`list takes one file, and ${quote(extra)} is a second`);
  // In And Out takes every word that Jumble does.
  const list = await loadList(path, "in-and-out", options.language);
  for (const { word, clue } of list.entries) console.log(clue ? `${word}\t${printable(clue)}` : word);
  stopAtProblems(list);
}

function summary(games: { word: string; end: State }[]): string {
  const missed = games.filter(({ end }) => end.status !== "won");
  const helped = games.filter(({ end }) => end.status === "won" && end.hints.length > 0);
  const naming = (label: string, some: typeof games): string[] =>
    some.length > 0 ? [`${label}: ${some.map(({ word }) => word).join(", ")}`] : [];
  return [
    `You solved ${games.length - missed.length} of ${games.length}`,
    ...naming("With hints", helped),
    ...naming("Missed", missed),
  ].join("\n");
}

type ListOptions = { list: string; language?: Language };

/** The whole file is checked before its first word is played. In And Out takes every word that the other games do. */
export async function loadToPlay(
  { list: path, language, ...others }: ListOptions,
  positionals: string[],
): Promise<ListFile> {
  const [other] = Object.keys(others);
  if (other || positionals.length > 0)
    throw usageError(
      `--list plays a file's words, so it cannot go with ${other ? `--${other}` : "a word of your own"}`,
    );
  const list = await loadList(path, "in-and-out", language);
  stopAtProblems(list);
  return list;
}

/** Plays a file's words in its order. */
export async function playRun(
  game: ListGame,
  options: ListOptions,
  positionals: string[],
  playOne: (puzzle: Puzzle) => Promise<State>,
): Promise<void> {
  const list = await loadToPlay(options, positionals);
  const games = [];
  for (const [index, entry] of list.entries.entries()) {
    console.log(`Word ${index + 1} of ${list.entries.length}`);
    const puzzle = puzzleOf({ ...list.kind, game }, entry, Math.random);
    if (puzzle.game !== game) console.log("This word is too long for Jumble, so it is an In And Out");
    games.push({ word: printable(writtenAnswer(puzzle)), end: await playOne(puzzle) });
    console.log();
  }
  console.log(summary(games));
}
