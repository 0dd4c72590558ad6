export const BLANK = "…";
export const MAX_LENGTH = 100;
const AIM_LENGTH = 70;
const MIN_CUT_LENGTH = 24;

/** Where a phrase starts that the words before it can do without. */
const BOUNDARY =
  /,? (?:especially|usually|typically|often|sometimes|esp\.|e\.g\.|such as|as in|as by|including|but|so as|so that|in order|used|having|consisting|characterized|while|when|where|which|that|who|whose|in which|formerly|with|and (?:is|has|having|used|usually|often))(?= )/g;
/** No meaning ends in one of these. */
const DANGLING =
  /\b(?:an?|the|and|or|but|of|to|in|on|by|for|from|with|as|at|is|are|be|been|has|have|that|which|who|so|such|not|its|their|can|especially|usually|typically|often|sometimes|widely|commonly|formerly|mainly|chiefly|used|made|something|someone|person|those|into|through|without|accordance|contact|containing|(?:that|which|who) \w+|\w+ed)$/;

const LABEL = /^(?:primarily )?(?:temporal|spatial) sense$/;
/** After the first clause, a gloss often turns from defining to remarking. */
const REMARK =
  /^(?:especially|usually|often|sometimes|typically|used|e\.g|i\.e|as|and|or|but|also|either|since|of)\b/;
const NOUN_PHRASE = /^(?:an?|the|any|someone|something|anything)\b/;

/** A gloss's definitions, without its examples, labels and asides. */
export function clausesOf(gloss: string, isNoun: boolean): string[] {
  return gloss
    .replace(/[;:,]?\s*(?:e\.g\.,? )?".*/, "")
    .replace(/\s*\([^()]*\)/g, "")
    .replace(/\s*\(.*/, "")
    .replaceAll("`", "'")
    .split(/;|: | ?--/)
    .map((clause) => clause.replace(/\s+/g, " ").replace(/^[\s,]+|[\s,:]+$|(?<!etc)\.$/g, ""))
    .filter((clause) => clause && !LABEL.test(clause))
    .filter((clause, index) => index === 0 || (isNoun ? NOUN_PHRASE.test(clause) : !REMARK.test(clause)));
}

/** The clause, and each start of it that can stand alone, longest first. */
export function cutsOf(clause: string): string[] {
  const starts = [...clause.matchAll(BOUNDARY)]
    .map(({ index }) => clause.slice(0, index))
    .filter((start) => start.length >= MIN_CUT_LENGTH && !DANGLING.test(start));
  return [clause, ...starts.reverse()];
}

/** A little over the aim is better than a cut, which loses sense. */
export function lengthCost(cut: string, clause: string): number {
  const lost = cut === clause ? 0 : 1 + Math.max(0, 45 - cut.length) / 8;
  return lost + Math.max(0, cut.length - AIM_LENGTH) / 25;
}
