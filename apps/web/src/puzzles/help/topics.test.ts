import { CLASSIC } from '@campus/battle';
import { applyMove, createGame, parseBoard } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { findGame } from '../../../test/battles';
import { trickyGame } from '../../../test/stages';
import { openTab } from '../../../test/tabs';
import { emblemOf } from '../art/pictures';
import { cellsOf, COLUMNS } from './diagram';
import { help } from './help.svelte';
import { pagesFor, topicOf, TOPICS } from './topics';

const PAGES = pagesFor([trickyGame().battle.encounter]);

const MARKS = { plain: '', 'row-blaster': '-', 'column-blaster': '|', bomb: '*', 'color-bomb': '@' };

test('every topic has a picture, and a page of the help', () => {
  expect(TOPICS.filter(({ id, diagram, look, picture }) => !diagram && !look && !picture && !emblemOf(id))).toEqual([]);
  expect(new Set(Object.values(PAGES).flat())).toEqual(new Set(TOPICS));
});

test.each(PAGES.Pairs.filter(({ diagram }) => !diagram.turns))(
  'the picture of $name is what the engine does',
  (topic) => {
    const cells = cellsOf(topic.diagram);
    const text = cells
      .map(({ look }, i) => `${i % COLUMNS ? ' ' : '\n'}${look.color ?? ''}${MARKS[look.kind]}`)
      .join('');
    const game = createGame({ board: parseBoard(text.trim()), colors: 'RGB', specials: true, seed: 1 });
    const { events } = applyMove(game, { from: { row: 2, col: 2 }, to: { row: 2, col: 3 } });
    const cleared = events.find(({ type }) => type === 'clear').tiles.map(({ cell }) => cell.row * COLUMNS + cell.col);
    expect(cleared.sort((a, b) => a - b)).toEqual(cells.flatMap(({ role }, i) => (role === 'spared' ? [] : [i])));
  },
);

test('a battle shows the topics of its tiles, their pairs, its conditions and its rules, and no others', () => {
  const { battle } = findGame('atlantis-3', () => true);
  const [unit, ...others] = battle.teams.player;
  const board = parseBoard('R- G* B\n% R G\n@ # R|');
  const player = [{ ...unit, conditions: [{ kind: 'frozen' }] }, ...others];
  const idsAt = (moves) =>
    TOPICS.filter(({ isIn }) =>
      isIn?.({ ...battle, moves, puzzle: { board }, teams: { ...battle.teams, player } }),
    ).map(({ id }) => id);
  const present = ['blaster', 'bomb', 'color-bomb', 'blaster+bomb', 'frozen', 'stone', 'hole'];
  expect([idsAt(49), idsAt(50)]).toEqual([
    ['tide', ...present],
    ['tide', 'overtime', ...present],
  ]);
});

test("overtime is told in the battle's own numbers, and only charms and tricks bring their pages", () => {
  const textFor = (encounter) => {
    help.encounter = encounter;
    return topicOf('overtime').text;
  };
  expect([textFor({ overtime: { after: 7, percent: 3 } }), textFor(undefined)]).toEqual([
    'After 7 moves of both sides together, all damage grows by 3% with every move.',
    'In the Campaign, after 50 moves of both sides together, all damage grows by 10% with every move.',
  ]);
  expect(Object.keys(PAGES)).toEqual([...Object.keys(pagesFor([CLASSIC])), 'Charms', 'Tricks']);
});

test.each([
  [true, 'stone'],
  [false, 'regrowth'],
])('a tip stays until it is dismissed; remembered (%s), the next visit begins with %s', async (isRemembered, next) => {
  const open = async () => new (await openTab(() => import('./tips.svelte'))).Tips({ isRemembered });
  const [{ battle }, { battle: plain }] = [findGame('underwild-3', () => true), findGame(null, () => true)];
  const tips = await open();
  tips.lookAt(battle);
  tips.lookAt(plain);
  expect(tips.shown.id).toBe('regrowth');
  tips.dismiss();
  tips.lookAt(battle);
  expect(tips.shown.id).toBe('stone');
  const later = await open();
  later.lookAt(battle);
  expect(later.shown.id).toBe(next);
});
