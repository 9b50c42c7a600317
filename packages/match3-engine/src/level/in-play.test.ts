import { ATTIC } from '@campus/testing';
import { expect, test } from 'vitest';
import { definitionsInPlay, parseLevel } from '../index';

const BARE = { colors: 'RGBY', moves: 9, tiles: ['?????', '?????', '?????', '?????'], goals: [{ score: 999 }] };
const inPlay = (more) => definitionsInPlay(parseLevel({ ...BARE, ...more }));
const namesOf = (definitions) => Object.values(definitions).map((list) => list.map(({ name }) => name).join());
const drawing = (row) => ({ tiles: BARE.tiles.with(3, row) });
const { pieces, layers } = ATTIC;

test.each([
  [{}, ['', '', '']],
  [ATTIC, ['hammer,constructor,red,bomb,acorn,ivy', '', 'jelly,locks,honey,sand,rug']],
  [{ pieces, layers, jelly: Array(4).fill('.....') }, ['', '', '']],
  [{ pieces, tiles: ['?????', '?????', '???cc', '???cc'] }, ['hammer,constructor', '', '']],
  [{ pieces, relics: { count: 1, piece: 'acorn' }, drops: [{ piece: '%', chance: 0.1 }] }, ['stone,acorn', '', '']],
  [{ specials: true }, ['', 'color-bomb,bomb,row-blaster,column-blaster', '']],
  [{ specials: ['bomb'] }, ['', 'bomb', '']],
  [{ specials: false, starters: ['bomb'], finale: ['row-blaster'] }, ['', 'bomb', '']],
  [{ specials: [{ name: 'star', mark: '+', takes: ['x'] }] }, ['', '', '']],
])('what is in play: %#', (more, names) => {
  expect(namesOf(inPlay(more))).toEqual(names);
});

test('a special tile has only the matches that leave it', () => {
  const matchesOf = (more) => inPlay(more).specials.map(({ name, match }) => [name, match]);
  expect(matchesOf({ specials: false, starters: ['bomb'] })).toEqual([['bomb', undefined]]);
  expect(matchesOf({ specials: ['row-blaster', 'color-bomb'] })[1]).toEqual([
    'color-bomb',
    { run: 5, along: 'column' },
  ]);
  const late = { specials: ['row-blaster', 'column-blaster', 'color-bomb'] };
  expect(matchesOf(late)).toHaveLength(2);
  expect(matchesOf({ ...late, ...drawing('@????') })[2]).toEqual(['color-bomb', undefined]);
});

test('moss that version 1 keeps still does not spread', () => {
  const pod = { pieces: [{ name: 'pod', mark: 'p', onBreak: [{ do: 'become', piece: '~' }] }], ...drawing('p????') };
  const spreadsOf = (more) => inPlay(more).pieces[0].spreads;
  expect([spreadsOf(pod), spreadsOf({ ...pod, format: ATTIC.format })]).toEqual([undefined, 'moss']);
});
