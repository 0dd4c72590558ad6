import { readFileSync } from "node:fs";
import { BLANK, clausesOf, cutsOf, lengthCost, MAX_LENGTH } from "./meanings-clauses.ts";
import { isUnfitToRead } from "./meanings-family.ts";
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

/** "The act of …" gives way to a sense that is up to five times rarer. */
const EMPTY_WEIGHT = 0.2;
const FILLER =
  /\b(?:the|act|state|being|quality|for|with|make|give|have|having|something|someone|relating|pertaining|characteristic|who|that|and|not)\b/g;

function saysLittle(text: string): boolean {
  return text.includes(BLANK) && (text.replace(FILLER, "").match(/[a-z]{3,}/g)?.length ?? 0) < 2;
}

function commonness({ partOfSpeech, number, uses, isFoodOrAnimal, isSpecial }: Sense): number {
  // The tagged texts are few and formal, so they miss that a tiger is first of all an animal.
  const headStart = (isFoodOrAnimal ? 4 : 1) / number;
  return (uses + headStart) * WEIGHTS[partOfSpeech] * (isSpecial ? 0.6 : 1);
}

/** The best way to put one of the clauses, if any is short enough and fit for a family. */
function wording(clauses: string[], isGiveaway: (other: string) => boolean): string | undefined {
  const options = clauses.flatMap((clause, index) =>
    cutsOf(clause).flatMap((cut) => {
      const text = cut.replace(WORDS, (other) => (isGiveaway(other.toLowerCase()) ? BLANK : other));
      const blanks = text.split(BLANK).length - 1;
      const telling = text.match(/[a-z]{2,}/gi)?.length ?? 0;
      if (text.length > MAX_LENGTH || telling === 0 || isUnfitToRead(text)) return [];
      const thin = Math.max(0, 3 - telling) + (saysLittle(text) ? BLANK_COST : 0);
      return { text, cost: blanks * BLANK_COST + index * LATER_CLAUSE_COST + thin + lengthCost(cut, clause) };
    }),
  );
  return options.sort((a, b) => a.cost - b.cost)[0]?.text;
}

/** `choice` is a phrase of the clause to use, in place of the commonest sense. A final `|` ends the clause there. */
export function meaningFrom(word: string, senses: readonly Sense[], choice = ""): string {
  const isGiveaway = givesAway(
    word,
    senses.flatMap(({ relatives }) => relatives),
  );
  const phrase = choice.replace(/\|$/, "");
  const ranked = senses.filter(({ isName }) => !isName).sort((a, b) => commonness(b) - commonness(a));
  const options = ranked.flatMap((sense) => {
    const clauses = clausesOf(sense.gloss, sense.partOfSpeech === "noun" && !choice)
      .filter((clause) => clause.includes(phrase))
      .map((clause) =>
        phrase === choice ? clause : clause.slice(0, clause.indexOf(phrase) + phrase.length),
      );
    const text = wording(clauses, isGiveaway);
    return text ? { text, score: commonness(sense) * (saysLittle(text) ? EMPTY_WEIGHT : 1) } : [];
  });
  const [best] = options.sort((a, b) => b.score - a.score);
  if (best) return best.text;
  throw new Error(`WordNet has no fit meaning of "${word}"${choice && ` that holds "${choice}"`}`);
}

/** Lines of `word phrase`, or of `word @lender phrase` to take the clause from another word's entry. */
function readChoices(): Map<string, { lender: string; phrase: string }> {
  const source = readFileSync(new URL("meanings-choices.txt", import.meta.url), "utf8");
  const lines = [...source.matchAll(/^([a-z]+) (?:@(\S+) )?(.+)$/gm)];
  return new Map(lines.map(([, word = "", lender = word, phrase = ""]) => [word, { lender, phrase }]));
}

/** The source of the module that holds a line of `word meaning` for each of the words. */
export function meaningsSource(words: readonly string[]): string {
  const choices = readChoices();
  const senses = sensesOf([...words, ...[...choices.values()].map(({ lender }) => lender)]);
  const meanings = [...new Set(words)].sort().map((word) => {
    const { lender = word, phrase } = choices.get(word) ?? {};
    return `${word} ${meaningFrom(word, senses.get(lender) ?? [], phrase)}`;
  });
  return CREDIT + moduleSource({ meanings });
}
