import type { Rate } from '@campus/statistics';

/** A level that is far harder, or far easier, than its place in a pack calls for. */
export type Spike = 'hard' | 'easy';

/** How far a rate may be from what is wanted, and from its neighbours'. A level that takes twice the tries is too far as well. */
const OFF_WANTED = 0.1;
const OFF_NEIGHBOURS = 0.15;
/** On each side. */
const NEIGHBOURS = 2;

/**
 * For levels in order, which are spikes. One with a wanted rate is held against that, and any other against the median of
 * the five levels around it. What chance could explain is no spike.
 */
export function findSpikes(
  levels: readonly { readonly winRate: Rate; readonly wantedWinRate?: number | undefined }[],
): (Spike | null)[] {
  return levels.map(({ winRate: { value, low, high }, wantedWinRate }, i) => {
    const around = levels.slice(Math.max(0, i - NEIGHBOURS), i + NEIGHBOURS + 1).map(({ winRate }) => winRate.value);
    around.sort((a, b) => a - b);
    const expected = wantedWinRate ?? (around[(around.length - 1) >> 1]! + around[around.length >> 1]!) / 2;
    const margin = wantedWinRate === undefined ? OFF_NEIGHBOURS : OFF_WANTED;
    if (high < expected && (expected - value >= margin || 2 * high < expected)) return 'hard';
    return low > expected && (value - expected >= margin || low > 2 * expected) ? 'easy' : null;
  });
}
