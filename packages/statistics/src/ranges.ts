/** Games of a batch that follow one another. */
interface Range {
  readonly firstIndex: number;
  readonly games: number;
}

/** Sorts ranges and joins those that touch. `refuse` is told the first game that is in two. */
export function joinRanges(ranges: readonly Range[], refuse: (index: number) => never): Range[] {
  const joined: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.firstIndex - b.firstIndex)) {
    const last = joined.at(-1);
    const gap = last ? range.firstIndex - last.firstIndex - last.games : Infinity;
    if (gap < 0) refuse(range.firstIndex);
    if (last && gap === 0) joined[joined.length - 1] = { firstIndex: last.firstIndex, games: last.games + range.games };
    else joined.push(range);
  }
  return joined;
}
