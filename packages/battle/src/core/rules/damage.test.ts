import { expect, test } from 'vitest';
import { hitsOf, linesOf, redsIn, staged } from '../../../test/built';

/** Each of its eight rules multiplies a hit by 11. */
const charm = (_, i) => ({ name: `Charm ${i}`, rules: Array(8).fill({ when: 'dealt', percent: 1000 }) });
const charms = Array.from({ length: 40 }, charm);

test('no charms take a hit past 10¹⁵, and what they add comes to that', () => {
  const outcome = redsIn(staged({ fields: { charms } }), 0);
  const [{ base, damage, multipliers }] = hitsOf(outcome);
  expect([damage, multipliers.reduce((sum, { added }) => sum + added, base)]).toEqual([1e15, 1e15]);
  expect(linesOf(outcome)[1]).toMatch(/^C1 Ann hits E1 Imp for 1,000,000,000,000,000 \(Charm 0 \+300, [^∞N]*\)\.$/);
});

test('nor do stats and scales, and the totals stay exact numbers', () => {
  const start = staged({
    characters: [{ strength: 100_000 }],
    enemies: [{ agility: 1 }],
    fields: { rules: { damageScale: 1000, tweaks: { fireStrength: 1000, fireAgility: 0.001 } } },
  });
  const late = { battle: { ...start.battle, figures: { ...start.battle.figures, damageDealt: 9e15 } } };
  expect(redsIn(late, 0).battle.figures).toMatchObject({
    hardestHit: 1e15,
    damageDealt: Number.MAX_SAFE_INTEGER,
  });
});
