import tables from "./rights.md?raw";

/** The table with that first heading, as a row, a column and its cell. */
export function cellsUnder(heading) {
  const block = tables.split("\n\n").find((each) => each.startsWith(`| ${heading} `));
  const [columns, , ...rows] = block.split("\n").map((line) =>
    line
      .split("|")
      .slice(1, -1)
      .map((cell) => cell.trim()),
  );
  return rows.flatMap(([row, ...cells]) => cells.map((cell, index) => [row, columns[index + 1], cell]));
}
