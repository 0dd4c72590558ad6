import { printable, quote, UNPRINTABLE } from "../../shared/api/quote.ts";
import type { Puzzle, State } from "../../shared/engine/model.ts";
import { writtenAnswer } from "../../shared/games/answer.ts";
import type { Entry, ListGame } from "../../shared/lists/list.ts";
import { puzzleOf } from "../../shared/lists/puzzle.ts";
import type { Language } from "../../shared/words/alphabets.ts";
import { parseArguments, usageError } from "../arguments.ts";
import { Exit } from "../launcher/exit.js";
import type { ListFile } from "./list-file.ts";
import { LIST_OPTIONS, type ListOptions } from "./puzzle.ts";

/** The reader is large, and most commands never need it. */
async function loadList(path: string, options: ListOptions): Promise<ListFile> {
  return (await import("./list-file.ts")).loadList(path, options);
}

function stopAtProblems({ problems }: ListFile): void {
  for (const problem of problems) console.error(problem);
  if (problems.length > 0) throw new Exit(2);
}

/** JSON's own spelling of a character, which cannot act on a terminal. */
function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export async function printList(args: string[]): Promise<void> {
  const {
    options,
    positionals: [path, extra],
  } = parseArguments(args, { ...LIST_OPTIONS, json: "flag" });
  if (!path) throw usageError("list needs a file, as in pocketword list words.csv");
  if (extra !== undefined) throw usageError(`list takes one file, and ${quote(extra)} is a second`);
  const file = await loadList(path, options);
  if (options.json) console.log(JSON.stringify(file.lists).replace(UNPRINTABLE, escaped));
  else
    for (const { word, clue } of file.lists.flatMap(({ entries }) => entries))
      console.log(clue ? `${word}\t${printable(clue)}` : word);
  stopAtProblems(file);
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

type PlayOptions = { list: string } & ListOptions;

/** The whole file is checked before its first word is played. */
export async function loadToPlay(
  { list: path, language, layout, header, ...others }: PlayOptions,
  positionals: string[],
): Promise<{ language: Language; entries: Entry[] }> {
  const [other] = Object.keys(others);
  if (other || positionals.length > 0)
    throw usageError(
      `--list plays a file's words, so it cannot go with ${other ? `--${other}` : "a word of your own"}`,
    );
  const file = await loadList(path, { language, layout, header });
  stopAtProblems(file);
  return { language: file.language, entries: file.lists.flatMap(({ entries }) => entries) };
}

/** Plays a file's words in its order. */
export async function playRun(
  game: ListGame,
  options: PlayOptions,
  positionals: string[],
  playOne: (puzzle: Puzzle) => Promise<State>,
): Promise<void> {
  const list = await loadToPlay(options, positionals);
  const games = [];
  for (const [index, entry] of list.entries.entries()) {
    console.log(`Word ${index + 1} of ${list.entries.length}`);
    const puzzle = puzzleOf({ language: list.language, game }, entry, Math.random);
    if (puzzle.game !== game) console.log("This word is too long for Jumble, so it is an In And Out");
    games.push({ word: printable(writtenAnswer(puzzle)), end: await playOne(puzzle) });
    console.log();
  }
  console.log(summary(games));
}
