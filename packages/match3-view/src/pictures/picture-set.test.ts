import { parseLevel } from '@campus/match3-engine';
import { ATTIC, FAIR } from '@campus/testing';
import { expect, test } from 'vitest';
import { all, create, pass, useElements } from '../../test/elements';
import { ART, BLANKS } from './art';

useElements();

const NAMES = new Map(
  Object.entries({ ...ART, ...BLANKS }).flatMap(([name, urls]) =>
    [urls].flat().map((url, i) => [url, `our ${name}${Array.isArray(urls) ? ` ${i + 1}` : ''}`]),
  ),
);

/** Its layers from the bottom up: a picture's name, `shape`, or words. */
function layersOf(element) {
  const nameOf = (layer) =>
    NAMES.get(layer.getAttribute('src')) ??
    layer.getAttribute('src') ??
    (layer.matches('svg') ? 'shape' : layer.textContent);
  return all(element, '.root > .picture > :not(.causes)').map(nameOf).join(' + ');
}

const level = parseLevel(ATTIC);
const draw = async (piece, more) => layersOf(await create('match3-piece', { piece, ...more }));

test.each([
  [{ kind: 'plain', color: 'R' }, 'our R'],
  [{ kind: 'plain', color: 'Q' }, 'our rune + Q'],
  [{ kind: 'row-blaster', color: 'B' }, 'our B + our row-blaster'],
  [{ kind: 'crate', hits: 4 }, 'our crate 4'],
  [{ kind: 'locks', hits: 2 }, 'our locks 2'],
  // These are the level's own, whatever pictures we have of those names.
  [{ kind: 'hammer', hits: 2 }, 'shape + hammer + 2'],
  [{ kind: 'hammer', hits: 1 }, 'shape + hammer'],
  [{ kind: 'bomb', color: 'G', countdown: 1 }, 'our G + shape + bomb + 1'],
  [{ kind: 'constructor', hits: 3, size: [2, 2] }, 'shape + constructor + 3'],
  [{ kind: 'honey', hits: 2 }, 'shape + honey + 2'],
  [{ kind: 'sand', hits: 9 }, 'shape + 9'],
])('without a skin, %j is %s', async (piece, layers) => {
  expect(await draw(piece, { level })).toBe(layers);
});

const skin = {
  R: 'apple',
  hammer: ['dented', 'whole'],
  constructor: 'hut',
  bomb: 'fuse',
  crate: ['box'],
  'row-blaster': { R: 'striped' },
  honey: ['drip'],
};

test.each([
  [{ kind: 'plain', color: 'R' }, 'apple'],
  [{ kind: 'plain', color: 'G' }, 'our G'],
  [{ kind: 'hammer', hits: 1 }, 'dented'],
  [{ kind: 'hammer', hits: 2 }, 'whole'],
  [{ kind: 'hammer' }, 'whole'],
  [{ kind: 'crate', hits: 3 }, 'box + 3'],
  [{ kind: 'constructor', hits: 3 }, 'hut + 3'],
  [{ kind: 'bomb', color: 'R', countdown: 5 }, 'apple + fuse + 5'],
  [{ kind: 'row-blaster', color: 'R' }, 'striped'],
  [{ kind: 'row-blaster', color: 'G' }, 'our G + our row-blaster'],
  [{ kind: 'column-blaster', color: 'R' }, 'apple + our column-blaster'],
  [{ kind: 'honey', hits: 1 }, 'drip'],
])('with one, %j is %s', async (piece, layers) => {
  expect(await draw(piece, { level, skin })).toBe(layers);
});

test('a picture that does not load gives way to ours', async () => {
  const element = await create('match3-piece', { name: 'R', skin });
  all(element, 'img')[0].dispatchEvent(new Event('error'));
  await pass();
  expect(layersOf(element)).toBe('our R');
});

test.each([
  ['crates', 'our crate 3'],
  ['$', 'our relic'],
  ['bomb', 'our ? + shape'],
  ['jelly-2', 'shape'],
])('by the name %s, it is %s', async (name, layers) => {
  expect(layersOf(await create('match3-piece', { name, level }))).toBe(layers);
});

test('pieces that differ in a trait differ in their shape, and not in colour alone', async () => {
  const traits = [
    ...[
      {},
      { falls: true },
      { swaps: true },
      { exits: true },
      { stopsBlasts: true },
      { spreads: 'moss' },
      { hits: 'endless' },
      { hits: 3 },
    ],
    ...[
      { hitBy: ['blast'] },
      { hitBy: ['R'] },
      { onBreak: [{ do: 'blast' }] },
      { onBreak: [{ do: 'become' }] },
      { onHit: [{ do: 'give' }] },
    ],
  ];
  const shapes = new Set();
  for (const each of traits) {
    const element = await create('match3-piece', {
      piece: { kind: 'thing', hits: 1 },
      level: { pieces: [{ name: 'thing', ...each }] },
    });
    shapes.add(
      all(element, 'path')
        .map((path) => path.getAttribute('d'))
        .join(),
    );
  }
  // One that a colour hits bears that colour's gem in place of its letter.
  expect(shapes.size).toBe(traits.length - 1);
});

test('a tile with no colour shows its mark only if another takes the same', async () => {
  const rocket = FAIR.specials[1];
  const markIn = async (...specials) =>
    all(await create('match3-piece', { name: 'rocket', level: { specials } }), 'svg')[0].textContent;
  expect([await markIn(...FAIR.specials), await markIn(rocket, { ...rocket, name: 'twin', mark: '=' })]).toEqual([
    '',
    '-',
  ]);
});
