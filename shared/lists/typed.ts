// How people type one entry: `3. word - clue`.

const NUMBER = String.raw`#?\p{Nd}{1,4}(?:\.0+)?`;
const BULLET = String.raw`[-–—*+>•◦‣⁃·▪■□☐●○➢➤✓✔\uf0a7\uf0b7]`;
const MARKER = new RegExp(
  String.raw`^(?:\(?${NUMBER} ?[.):–—-]{1,2}(?!\d)|${BULLET}(?: \[[ x]\])?|\(?[a-z][.)](?=\s|$))\s*`,
  "iu",
);
const BARE_NUMBER = new RegExp(String.raw`^${NUMBER}(?:\s+|$)`, "u");

/** What a dictionary adds to a word, as in `der Hund, -e` and `abate (v.)`. It is not a clue. */
export const NOTE = /, (?:¨-?|-¨?)\p{L}{0,3}(?!\p{L})| \((?:\p{L}{1,4}\.|[nvmf]|adj|adv|pl|noun|verb)\)/gu;
/** No word holds one of these, so the first ends the word, and any later one is part of the clue. */
const SEPARATOR = /\s?(?:[-=]+>|→|--+|—)|\s[-–]|[-–]\s|[:=]|\s(?=\([^()]*\)$)/u;
/** These end a word only where nothing plainer does: `well–known` is one word. */
const WEAK_SEPARATOR = /–(?=\S{0,40}\s)| {3}/u;

export function isNumbered(text: string): boolean {
  return MARKER.test(text) || BARE_NUMBER.test(text);
}

/**
 * Removes a leading number or bullet. With `bare` false, a number without punctuation and a dash that touches its
 * word stay, since `3 little pigs` is then a mistake to point out, and `-tion` an ending.
 */
export function withoutNumber(text: string, bare = true): string {
  if (!bare && /^-\p{L}/u.test(text)) return text;
  return text.replace(bare && !MARKER.test(text) ? BARE_NUMBER : MARKER, "");
}

/** Whether the cell holds more than a number or a bullet. */
export function isText(cell: string): boolean {
  return cell !== "" && withoutNumber(cell) !== "";
}

/** The word with its number, and the clue. `aligned` is for a list whose columns are made of spaces. */
export function splitTyped(text: string, aligned = false): [word: string, clue: string] | undefined {
  const rest = withoutNumber(text).replace(NOTE, (note) => "x".repeat(note.length));
  const found = SEPARATOR.exec(rest) ?? WEAK_SEPARATOR.exec(rest) ?? (aligned ? / {2}/.exec(rest) : null);
  if (!found) return undefined;
  const end = text.length - rest.length + found.index;
  const clue = text.slice(end + found[0].length).trim();
  return [text.slice(0, end).trim(), found[0] === " " ? clue.slice(1, -1).trim() : clue];
}

/** Whether the text has the form of a word or phrase, in any alphabet. */
export function isWordlike(text: string): boolean {
  return /^\p{L}[\p{L}\p{M}\s'’‘ʼ´`‐‑–-]{0,48}$/u.test(text);
}

export function countWords(text: string): number {
  return text.split(/\s+/).length;
}

export function most<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length;
}
