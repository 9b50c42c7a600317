import { expect } from 'vitest';
import { formatLayers, legalActions, parseLevel, startLevel } from '../src/index';
import { after } from './small-levels';

/** Plays an independent model's levels, turn by turn. `defaults` is what its cases say where `formatLayers` is silent. */
export function expectAsModelled(cases, defaults = {}) {
  for (const { level, turns } of cases) {
    let attempt = startLevel(parseLevel(level), { seed: 1 });
    for (const { swaps, action, expected } of turns) {
      expect(legalActions(attempt)).toHaveLength(swaps);
      attempt = after(attempt, action);
      const { score, movesLeft, status, goals } = attempt;
      const left = goals.map((goal) => goal.left);
      expect({ ...defaults, ...formatLayers(attempt), score, movesLeft, status, left }).toEqual(expected);
    }
  }
}
