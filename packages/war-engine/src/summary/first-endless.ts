/** The first endless game of several results; null if one of them has such games but names none. */
export function firstEndlessOf(parts: readonly { endless: number; firstEndless: number | null }[]): number | null {
  const firsts = parts.filter(({ endless }) => endless > 0).map(({ firstEndless }) => firstEndless);
  return firsts.reduce((a, b) => (a === null || b === null ? null : Math.min(a, b)), firsts[0] ?? null);
}
