import { listed } from './phrases';

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j]! + 1, row[j + 1]! + 1, row[j]! + +(a[i] !== b[j])));
    row = next;
  }
  return row[b.length]!;
}

/** A sentence that offers the nearest choice if one is near, and else all of them. */
export function suggestion(given: unknown, choices: readonly string[]): string {
  const word = typeof given === 'string' ? given.slice(0, 64).toLowerCase() : '';
  const distances = choices.map((choice) => editDistance(word, choice.toLowerCase()));
  const least = Math.min(...distances);
  const nearest =
    least <= Math.max(word.length / 3, Math.min(2, word.length - 2))
      ? choices[distances.indexOf(least)]
      : choices.find((choice) => word.length > 2 && choice.toLowerCase().startsWith(word));
  return nearest === undefined ? `Use ${listed(choices)}.` : `Did you mean "${nearest}"?`;
}
