import type { Level } from "../../shared/rules.ts";
import { isAmbiguous } from "./ambiguity.ts";
import { type FamiliarWord, familiarWords } from "./familiar-words.ts";
import { moduleSource } from "./module-source.ts";
import { fairScramble } from "./scramble.ts";

interface Entry {
  line: string;
  difficulty: number;
}

/** Three letters weigh as much as a hundredfold difference in use. */
const LETTER_WEIGHT = 2 / 3;

/** A short word offers few letters to hit. */
function inAndOutEntry({ word, familiarity }: FamiliarWord): Entry {
  return { line: word, difficulty: -word.length * LETTER_WEIGHT - familiarity };
}

/** A long word has more orders to try. */
function jumbleEntry({ word, familiarity }: FamiliarWord): Entry | undefined {
  const scramble = isAmbiguous(word) ? undefined : fairScramble(word);
  if (!scramble) return undefined;
  return { line: `${word} ${scramble}`, difficulty: word.length * LETTER_WEIGHT - familiarity };
}

function levels(entries: Entry[]): Record<Level, string[]> {
  const lines = entries.toSorted((a, b) => a.difficulty - b.difficulty).map(({ line }) => line);
  const third = Math.round(lines.length / 3);
  return {
    easy: lines.slice(0, third).sort(),
    normal: lines.slice(third, 2 * third).sort(),
    hard: lines.slice(2 * third).sort(),
  };
}

/** The source of each module of `shared/packs`, by file name. */
export function packModules(): Record<string, string> {
  const words = familiarWords();
  return {
    "in-and-out.ts": moduleSource(levels(words.map(inAndOutEntry))),
    "jumble.ts": moduleSource(levels(words.flatMap((word) => jumbleEntry(word) ?? []))),
  };
}
