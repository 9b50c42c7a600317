import { charmOf, EDITIONS, startExpedition } from '@campus/battle';
import { expect, test } from 'vitest';
import { entering, FULL_PACK } from '../../../../test/expeditions';
import { partnersText, unmetNeedText } from '../charm-notes';
import { holderOf, optionText, overfills, sameEffectText } from './option-text';

const [FIRST, SECOND] = EDITIONS;

test('a charm that an option throws away is no partner of those that it brings', () => {
  const well = entering('wishing-well', { edition: 1, charms: ['tinderbox'] });
  const partnersIn = (option) => partnersText(charmOf(FIRST, 'live-coal'), holderOf(well, option, { type: 'charm' }));
  expect(well.offer.options.map(partnersIn)).toEqual([undefined, 'Same build as your Tinderbox.']);
});

test('a charm that is left behind has no partners', () => {
  const run = startExpedition({ seed: 1, edition: 1, charms: ['tinderbox', 'live-coal'] });
  const loss = { type: 'lose', charm: 'live-coal' };
  expect(partnersText(charmOf(FIRST, 'live-coal'), holderOf(run, { gains: [loss] }, loss))).toBeUndefined();
});

test.each([
  [['Coral Lancer', 'Kelp Warden', 'Tide Oracle'], []],
  [
    ['Tide Oracle', 'Winter Valkyrie', 'Crystal Moth'],
    ['live-coal', 'sap-flask'],
  ],
])('in the first edition, the team %j is told that %j need another colour', (team, ids) => {
  const run = startExpedition({ seed: 1, edition: 1, team });
  expect(FIRST.charms.filter((charm) => unmetNeedText(charm, run)).map(({ id }) => id)).toEqual(ids);
});

test('a training that leaves an effect as it was says what it does change', () => {
  const at = (training) => ({ name: 'Crystal Moth', training });
  const note = 'The effect stays the same. It costs 2 less mana, and Crystal Moth gains 48 health.';
  expect([0, 1, 2].map((training) => sameEffectText(FIRST, at(training), at(training + 1)))).toEqual([
    note,
    undefined,
    note,
  ]);
});

test("a risk's words give its odds, and name no charm", () => {
  const outcome = (gain) => ({ text: 'A secret.', gains: [gain] });
  const risk = {
    percent: 60,
    good: outcome({ type: 'charm', charm: 'aegis' }),
    bad: outcome({ type: 'hurt', percent: 20 }),
  };
  expect(optionText(SECOND, { label: 'Dive', gains: [{ type: 'coins', count: -15 }], risk })).toBe(
    'Dive: Pay 15 coins. 60% chance: Gain a charm. 40% chance: Everyone loses 20% of full health',
  );
});

test('only a charm too many is warned of', () => {
  const warnings = [FULL_PACK, FULL_PACK.slice(1)].map((charms) => {
    const shrine = entering('shrine', { charms });
    return shrine.offer.options.map((option) => overfills(shrine, option));
  });
  expect(warnings).toEqual([
    [true, false, false],
    [false, false, false],
  ]);
});
