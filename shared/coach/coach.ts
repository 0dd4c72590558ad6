import { trusted } from "../api/failure.ts";
import type { Replay } from "../engine/model.ts";
import { extend, start } from "../engine/referee.ts";
import type { InAndOutPuzzle } from "../games/in-and-out/rules.ts";
import type { Script } from "./alphabet.ts";
import { candidates, type Knowledge, knowledgeOf } from "./knowledge.ts";
import type { Outlook } from "./outlook.ts";
import { packOutlook } from "./pack-outlook.ts";
import { withPackWords } from "./phrase-odds.ts";
import { Search, USUAL_WIDTH, type Width } from "./search.ts";
import { learnSpelling, oddsOfBlanks, type Spelling } from "./spelling.ts";
import { spellingOutlook } from "./spelling-outlook.ts";

/** `words` are the pack's words that still fit. With none, the chances are rough. */
export type Assessment = Outlook & { words: string[] };

/** Plays the language of its pack. It remembers its searches, which makes it faster and never changes its advice. */
export class Coach {
  readonly #pack: readonly string[];
  readonly #width: Width;
  /** Loose and strict accents each have a search, since they split the same words differently. */
  readonly #searches = new Map<Script["accents"], Search>();
  readonly #byLength: string[][] = [];
  #spelling: Spelling | undefined;

  constructor(pack: readonly string[], width: Width = USUAL_WIDTH) {
    this.#pack = pack;
    this.#width = width;
  }

  knows(word: string): boolean {
    return this.#wordsOfLength(word.length).includes(word);
  }

  assess(known: Knowledge): Assessment {
    const words = candidates(known, this.#wordsOfLength(known.board.length));
    if (words.length > 0) return { words, ...packOutlook(known, words, this.#searchFor(known)) };
    this.#spelling ??= learnSpelling(this.#pack);
    const blanks = withPackWords(known, oddsOfBlanks(known, this.#spelling), this.#wordsOfLength);
    return { words, ...spellingOutlook(known, blanks) };
  }

  #searchFor({ language, accents }: Script): Search {
    const search = this.#searches.get(accents) ?? new Search(this.#width, { language, accents });
    this.#searches.set(accents, search);
    return search;
  }

  readonly #wordsOfLength = (length: number): string[] => {
    this.#byLength[length] ??= this.#pack.filter((word) => word.length === length);
    return this.#byLength[length];
  };

  play(puzzle: InAndOutPuzzle): Replay {
    return playOut(puzzle, (known) => this.assess(known).advice);
  }
}

/** Plays a whole game by the real rules. The strategy is never handed the word. */
export function playOut(puzzle: InAndOutPuzzle, strategy: (known: Knowledge) => string): Replay {
  let game: Replay = { state: start(puzzle), moves: [] };
  while (game.state.status === "playing") {
    game = trusted(extend(game, { letter: strategy(knowledgeOf(game)) })).log;
  }
  return game;
}
