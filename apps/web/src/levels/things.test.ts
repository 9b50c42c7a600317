import { expect, test } from 'vitest';
import lit from './art/things/keg-1.svg';
import whole from './art/things/keg-2.svg';
import { CATALOG } from './catalog';
import { SKIN } from './things';

/** Each name that a level defines, with the hits or layers that it can have. */
function stagesIn({ pieces = [], layerMaps = {}, buried = [], specials }) {
  const items = pieces.flatMap(({ onHit = [] }) => onHit.map(({ item }) => ({ name: item })));
  const ownSpecials = Array.isArray(specials) ? specials.filter((each) => typeof each === 'object') : [];
  return [
    ...[...pieces, ...items, ...buried, ...ownSpecials].map(({ name, hits }) => [name, Number(hits) || 1]),
    ...Object.entries(layerMaps).map(([name, rows]) => [name, Math.max(...rows.join().match(/\d/g))]),
  ];
}

test('the skin has a picture for every stage of all that the levels define, and no other', () => {
  const stages = CATALOG.flatMap(({ level }) => stagesIn(level)).sort(([, a], [, b]) => a - b);
  const pictures = Object.entries(SKIN).map(([name, urls]) => [name, [urls].flat().length]);
  expect(Object.fromEntries(pictures)).toEqual(Object.fromEntries(stages));
});

test('stages are listed from the last hit', () => {
  expect(SKIN.keg).toEqual([lit, whole]);
});
