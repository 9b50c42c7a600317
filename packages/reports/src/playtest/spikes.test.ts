import { rate } from '@campus/statistics';
import { describe, expect, test } from 'vitest';
import { findSpikes } from './spikes';

describe('spikes', () => {
  const spikesOf = (percents, wanted = [], attempts = 2000) =>
    findSpikes(
      percents.map((each, i) => ({ winRate: rate((each * attempts) / 100, attempts), wantedWinRate: wanted[i] })),
    );

  test('are far from what is wanted, however steep that is', () =>
    expect(spikesOf([90, 20, 39, 41, 61, 2, 14], [0.9, 0.2, 0.5, 0.5, 0.5, 0.08, 0.05])).toEqual([
      null,
      null,
      'hard',
      null,
      'easy',
      'hard',
      'easy',
    ]));

  test('or else from their neighbours', () =>
    expect(spikesOf([80, 75, 40, 70, 65, 60, 85, 55, 50])).toEqual([
      null,
      null,
      'hard',
      null,
      null,
      null,
      'easy',
      null,
      null,
    ]));

  test('and are not chance', () => expect(spikesOf([30], [0.5], 10)).toEqual([null]));
});
