import { expect, test } from 'vitest';
import { charmPictureOf, portraitOf } from './pictures';

const CRAB = { name: 'Magma Crab', role: 'enemy', style: 'atlantis', element: 'fire', color: 'red' };
const hueOf = (unit) => /hsl\((\d+)/.exec(decodeURIComponent(portraitOf(unit)))?.[1];

test('a unit of which we have no portrait gets one in its own colour', () => {
  const changes = [{}, { style: '' }, { element: 'tin', color: 'yellow' }, { color: 'purple' }];
  expect(changes.map((change) => hueOf({ ...CRAB, ...change }))).toEqual([undefined, '4', '46', '275']);
});

test('a charm of which we have no picture shows its initials, and no markup of its name', () => {
  const initialsOf = (name) => />([^<]*)<\/text>/.exec(decodeURIComponent(charmPictureOf(name)))[1];
  expect(['Lucky Coal', "jailer's key ring", '<b> & Ärger', '?!'].map(initialsOf)).toEqual(['LC', 'JK', 'BÄ', '']);
});
