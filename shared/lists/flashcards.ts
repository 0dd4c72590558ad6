// Flashcard programs such as Anki export settings above the cards, and HTML within them.
import { decodeHTMLStrict } from "entities/decode";

export const SETTING = /^#(?:separator|html|columns|tags|deck|notetype|\w+ column):/;
const MARKUP = /^#html:true|<\/(?:[biup]|div|span|font|strong|em)>|<br ?\/?>|&nbsp;|\[sound:/m;

function withoutMarkup(cell: string): string {
  const spaced = cell.replace(/<\/?(?:br|div|p|li)\b[^<>]*>|&nbsp;/g, " ");
  return decodeHTMLStrict(spaced.replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/g, ""));
}

/** Returns a function that removes a card's markup, tags and deck. It leaves the rows of any other text alone. */
export function cardCleaner(text: string): (cells: string[]) => string[] {
  const dropped = new Set(text.match(/(?<=^#\w+ column:)\d+/gm)?.map(Number));
  const clean = MARKUP.test(text) ? withoutMarkup : String;
  return (cells) => cells.filter((_, index) => !dropped.has(index + 1)).map(clean);
}
