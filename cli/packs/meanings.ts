import { readFileSync } from "node:fs";
import { isUnfitToRead } from "./meanings-family.ts";
import { BLANK, clausesOf, cutsOf, lengthCost, MAX_LENGTH } from "./meanings-clauses.ts";
import { givesAway } from "./meanings-stems.ts";
import { moduleSource } from "./module-source.ts";
import { type Sense, sensesOf } from "./wordnet.ts";

const CREDIT = `/*! Meanings adapted from WordNet 3.1 Copyright 2011 by Princeton University. All rights reserved.
 * Provided "as is"; the WordNet licence is in notices.txt and docs/words.md. */\n`;
const WORDS = /[a-z]+/gi;
const BLANK_COST = 3;
const LATER_CLAUSE_COST = 1.5;
/** Without a hint of context, a word is read as a thing or a quality sooner than as an action. */
const WEIGHTS = { noun: 1.5, adj: 1.4, verb: 0.7, adv: 1 };

function commonness({ partOfSpeech, number, uses, isName, isSpecial }: Sense): number {
  return isName ? 0 : (uses + 1 / number) * WEIGHTS[partOfSpeech] * (isSpecial ? 0.6 : 1);
}

/** The best way to put one of the clauses, if any is short enough and fit for a family. */
function wording(clauses: string[], isGiveaway: (other: string) => boolean): string | undefined {
  const options = clauses.flatMap((clause, index) =>
    cutsOf(clause).flatMap((cut) => {
      const text = cut.replace(WORDS, (other) => (isGiveaway(other.toLowerCase()) ? BLANK : other));
      const blanks = text.split(BLANK).length - 1;
      const telling = text.match(/[a-z]{4,}/gi)?.length ?? 0;
      if (text.length > MAX_LENGTH || telling < (blanks > 0 ? 2 : 1) || isUnfitToRead(text)) return [];
      const thin = Math.max(0, 3 - telling) * (blanks > 0 ? 2 : 0.8);
      return { text, cost: blanks * BLANK_COST + index * LATER_CLAUSE_COST + thin + lengthCost(cut, clause) };
    }),
  );
  return options.sort((a, b) => a.cost - b.cost)[0]?.text;
}

/** `choice` is a phrase of the clause to use, in place of the commonest sense. */
export function meaningFrom(word: string, senses: readonly Sense[], choice = ""): string {
  const isGiveaway = givesAway(
    word,
    senses.flatMap(({ relatives }) => relatives),
  );
  for (const { gloss } of senses.toSorted((a, b) => commonness(b) - commonness(a))) {
    const clauses = clausesOf(gloss).filter((clause) => clause.includes(choice));
    const meaning = wording(clauses, isGiveaway);
    if (meaning) return meaning;
  }
  throw new Error(`WordNet has no fit meaning of "${word}"${choice && ` that holds "${choice}"`}`);
}

/** Lines of `word phrase`; a line that starts with `#` is a comment. */
export function readChoices(): Map<string, string> {
  const source = readFileSync(new URL("meanings-choices.txt", import.meta.url), "utf8");
  return new Map([...source.matchAll(/^([a-z]+) (.+)$/gm)].map(([, word = "", phrase = ""]) => [word, phrase]));
}

/** The source of the module that holds a line of `word meaning` for each of the words. */
export function meaningsSource(words: readonly string[]): string {
  const choices = readChoices();
  const meanings = [...sensesOf(words.toSorted())].map(
    ([word, senses]) => `${word} ${meaningFrom(word, senses, choices.get(word))}`,
  );
  return CREDIT + moduleSource({ meanings });
}
