// Flashcard programs such as Anki export settings above the cards, and HTML within them.

export const SETTING = /^#(?:separator|html|columns|tags|deck|notetype|\w+ column):/;
const MARKUP = /^#html:true|<\/(?:[biup]|div|span|font|strong|em)>|<br ?\/?>|&nbsp;|\[sound:/m;
const ENTITIES: Record<string, string> = {
  nbsp: " ",
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  "#39": "'",
  "#x27": "'",
};

function withoutMarkup(cell: string): string {
  return cell
    .replace(/<\/?(?:br|div|p|li)\b[^<>]*>/g, " ")
    .replace(/<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/g, "")
    .replace(
      /&(#?\w+);/g,
      (entity, name: string) => (Object.hasOwn(ENTITIES, name) && ENTITIES[name]) || entity,
    );
}

/** Gives what takes a row's markup, tags and deck away. It leaves the rows of any other text alone. */
export function cardCleaner(text: string): (cells: string[]) => string[] {
  const dropped = new Set(
    Array.from(text.matchAll(/^#\w+ column:(\d+)/gm), ([, column]) => Number(column) - 1),
  );
  const clean = MARKUP.test(text) ? withoutMarkup : String;
  return (cells) => cells.filter((_, index) => !dropped.has(index)).map(clean);
}
