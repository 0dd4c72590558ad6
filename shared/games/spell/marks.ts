/** One character of a try. A `letter` of `null` is a place where one or more are missing. */
export interface Mark {
  letter: string | null;
  right: boolean;
}

/** For each pair of positions, how many characters the rest of one text shares, in order, with the rest of the other. */
function sharedCounts(typed: string[], wanted: string[]): (at: number, from: number) => number {
  const width = wanted.length + 1;
  const counts = new Uint8Array((typed.length + 1) * width);
  const shared = (at: number, from: number): number => counts[at * width + from] ?? 0;
  for (let at = typed.length - 1; at >= 0; at--) {
    for (let from = wanted.length - 1; from >= 0; from--) {
      counts[at * width + from] =
        typed[at] === wanted[from]
          ? shared(at + 1, from + 1) + 1
          : Math.max(shared(at + 1, from), shared(at, from + 1));
    }
  }
  return shared;
}

/** Marks as much of a try right as can be, so that one letter too few does not make all that follows it wrong. */
export function markTry(attempt: string, spelling: string): Mark[] {
  const [typed, wanted] = [[...attempt], [...spelling]];
  const shared = sharedCounts(typed, wanted);
  const marks: Mark[] = [];
  let [at, from] = [0, 0];
  while (at < typed.length || from < wanted.length) {
    const letter = typed[at];
    if (letter !== undefined && letter === wanted[from]) {
      marks.push({ letter, right: true });
      at++;
      from++;
    } else if (letter !== undefined && shared(at + 1, from) === shared(at, from)) {
      marks.push({ letter, right: false });
      at++;
    } else {
      // A wrong letter already marks the place of what should stand there.
      if (marks.at(-1)?.right !== false) marks.push({ letter: null, right: false });
      from++;
    }
  }
  return marks;
}
