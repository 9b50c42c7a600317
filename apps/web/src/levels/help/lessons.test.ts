import { act, parseLevel, startLevel } from '@campus/match3-engine';
import { ATTIC, FAIR, oneMoveLevel } from '@campus/testing';
import { expect, test } from 'vitest';
import { CATALOG } from '../catalog';
import { leadingLessonIn, lessonsIn, newLessonsIn } from './lessons';
import { areaText } from './phrases';

const BARE = { colors: 'RGBY', moves: 9, tiles: Array(4).fill('?????'), goals: [{ collect: 'R', count: 9 }] };
const MAP = ['.....', '.....', '.....', '1....'];
const helpOf = (file) => lessonsIn(parseLevel(file)).map(({ title, text }) => `${title}. ${text}`);
const titlesOf = (level) => lessonsIn(level).map(({ title }) => title);

test('the early levels bring in one idea at a time', () => {
  const levels = CATALOG.slice(0, 24).map(({ level }) => level);
  const taught = levels.map((level, i) => newLessonsIn(level, levels.slice(0, i)).map(({ title }) => title));
  expect(taught.map(String)).toEqual([
    ...['Matching', 'Blasters', 'Jelly', 'Bombs', 'Points', 'Colour bombs'],
    ...['Crates', 'Sliding', 'Relics', 'Locks', 'Stones', 'The hammer'],
    ...['Thick jelly', 'Moss', 'Queues', 'Taps', 'Flow', 'The free swap,The shuffle'],
    ...['Portals', 'Comet', 'More relics', '', '', ''],
  ]);
});

test("the boosters' levels begin with a booster that does what their lesson says", () => {
  const after = (number) => {
    const { level } = CATALOG[number - 1];
    return act(startLevel(level, { seed: 1 }), level.lesson.move).attempt;
  };
  expect(after(12)).toMatchObject({ movesPlayed: 0, boosters: { hammer: 1 }, collected: { $: 1 } });
  expect(after(18)).toMatchObject({ movesPlayed: 0, boosters: { swap: 1 } });
  expect(after(18).board.grid[7].slice(4, 6)).toMatchObject([{ kind: 'row-blaster' }, { kind: 'bomb' }]);
});

test("a level's own lesson gets the picture of what it names", () => {
  const leadOf = (lesson) => leadingLessonIn(parseLevel({ ...FAIR, lesson }), [parseLevel(BARE)]).title;
  const lessons = [{ title: 'Kites', text: 'No rocket.' }, { text: 'Mind the wall.' }, undefined];
  expect(lessons.map(leadOf)).toEqual(['Kite', 'Walls', 'Rocket']);
});

test('the help has the special tiles that are in force, drawn or not', () => {
  expect(titlesOf(CATALOG[6].level).join()).toBe('Matching,To win,Crates,Blasters,Bombs,Colour bombs,Pairs');
});

test.each([
  [
    { specials: ['bomb'] },
    'Bombs. A match with a corner leaves a bomb. Match it, and it takes 3 × 3 cells.',
    'Pairs. Swap two special gems, and they go off together. A bomb with another takes 5 × 5 cells.',
  ],
  [
    { specials: ['column-blaster'] },
    'Blasters. Four in a column leave a blaster. Match it, and it sweeps its column.',
    'Pairs. Swap two special gems, and they go off together. A column blaster with another takes its row and its column.',
  ],
  [
    { specials: false, starters: ['bomb'] },
    'Bombs. Match a bomb, and it takes 3 × 3 cells.',
    'Starters. On the board from the start: bomb.',
  ],
  [
    { specials: [{ name: 'bomb', mark: '*', match: { tiles: 5 }, takes: ['+.+', '.x.', '+.+'] }] },
    'Bomb. A match of 5 or more leaves one. Match it, and it takes both diagonals.',
    'Pairs. Swap two special gems, and they go off together.',
  ],
  [{ pieces: ATTIC.pieces, layers: ATTIC.layers, tap: true }],
  [
    { tiles: BARE.tiles.with(3, '?2%??'), jelly: MAP, locks: MAP, boosters: { hammer: 1 } },
    'Jelly. Match the gems that lie on jelly to wipe it away.',
    'Crates. Match beside a crate. It takes up to 2 hits, and nothing falls through it.',
    'Locks. A locked piece neither swaps nor falls. A match through it breaks one lock.',
    'Stones. Stones fall, but cannot be swapped. Match beside one.',
    'The hammer. Take the hammer, and press any piece. It costs no move.',
  ],
  [
    { pieces: [{ name: 'mill', mark: 'm', hitBy: [], spreads: 'crate' }], tiles: BARE.tiles.with(3, '??m??') },
    'Mill. It does not fall, and cannot be swapped. Nothing harms it. After a move that breaks no crate, it grows a crate over a gem beside it.',
    'Crates. Match beside a crate. It takes 1 hit, and nothing falls through it.',
  ],
  [{ queues: [{ row: 0, col: 0, tiles: '' }] }],
  [
    { pieces: [{ name: 'post', mark: 'p', hits: 'endless' }], tiles: BARE.tiles.with(3, '??p??') },
    'Post. It does not fall, and cannot be swapped. Nothing harms it.',
  ],
  [{ gravity: 'left' }, 'Flow. Here gems fall to the left, as the arrows point.'],
])('the help speaks of nothing that the level lacks: %#', (more, ...lessons) => {
  expect(helpOf({ ...BARE, ...more }).slice(1)).toEqual(['To win. Collect 9 red gems.', ...lessons]);
});

test('it explains what a level defines, and takes no count in brackets for a crate', () => {
  expect(helpOf(ATTIC).slice(1)).toMatchInlineSnapshot(`
    [
      "To win. Collect 3 × jelly 2, clear every constructor, collect 1 × bone and spread rug over every cell.",
      "Hammer. It falls, and can be swapped. It is hit by a match beside it or a blast, and takes as many hits as its number shows.",
      "Constructor. It does not fall, and cannot be swapped. It is hit by a match beside it or a blast, and takes 3 hits, one for each of its cells that is struck. When it goes, it leaves a hammer.",
      "Red. It does not fall, and cannot be swapped. It is hit by a match of red beside it, and never breaks. Each hit gives 1 × jelly 2.",
      "Bomb. It matches as any gem of its colour does. Its number counts down with each move, and at 0 the level is lost. When it goes, it blasts its row.",
      "Acorn. It falls, and can be swapped. Nothing harms it. It leaves at a green exit.",
      "Ivy. It does not fall, and cannot be swapped. It is hit by a match beside it or a blast, and takes 1 hit. After a move that breaks no ivy, it grows an ivy over a gem beside it.",
      "Honey. What it covers does not swap. It loses a layer to a match through it or a blast.",
      "Sand. It loses a layer with each gem that goes from it, unless jelly lies on top.",
      "Rug. It spreads to the gems of a match that lies partly on it, and of a blast that starts on it.",
      "Bone. It is buried in a dashed frame. Clear the jelly and sand there to dig it up.",
      "Jelly. Match the gems that lie on jelly, or blast them, to wipe it away.",
      "Locks. A locked piece neither swaps nor falls. A match through it, or a blast, breaks one lock.",
      "The hammer. Take the hammer, and press any piece but a red or an acorn. It costs no move.",
      "The shuffle. It mixes the gems, and costs no move.",
    ]
  `);
});

test('and its walls, belts, curtains and special tiles', () => {
  expect(helpOf(FAIR).slice(1)).toMatchInlineSnapshot(`
    [
      "To win. Clear all crates.",
      "Rocket. A match with 4 in a line leaves one. It has no colour. Swap it with a neighbour, and it takes its row.",
      "Kite. A match in the shape of a square leaves one. It has no colour. Swap it with a neighbour, and it takes 5 cells. Then it flies to the 2 cells that help your goals most.",
      "Curtains. A curtain keeps its cells out of play. To open it, collect 5 red gems.",
      "Crates. Match beside a crate, or blast it. It takes up to 2 hits, and nothing falls through it.",
      "Locks. A locked piece neither swaps nor falls. A match through it, or a blast, breaks one lock.",
      "Stones. Stones fall, but cannot be swapped. Match beside one, or blast it.",
      "Sliding. Here gems slide in from the side, to fill the cells under whatever blocks their fall.",
      "Squares. Here four alike in a block of 2 × 2 are a match too.",
      "Walls. Nothing swaps, falls or is hit by a match across a wall. Lines of gems and blasts do cross it.",
      "No entry. No new gems come in at a red sign.",
      "Belts. After each move, all that is on a belt goes one cell on, as the amber arrows point. At a letter, it jumps to the same letter.",
      "Drops. At a pink sign, a stone comes in now and then.",
      "Bombs. A match with a corner leaves a bomb. Match it, and it takes 3 × 3 cells.",
      "Pairs. Swap two special gems, and they go off together. A kite with a bomb or a rocket carries that blast to where it helps most. A bomb with another takes 5 × 5 cells.",
      "Starters. On the board from the start: kite and rocket.",
      "The finale. When you win, each move left becomes a rocket, and goes off for points.",
      "The hammer. Take the hammer, and press any piece. It costs no move.",
      "The free swap. It swaps two neighbours with no match, and costs no move.",
    ]
  `);
});

test.each([
  [['+', 'x', '+'], 'its column'],
  [['+++', '+x+', '+++'], 'its row, its column and both diagonals'],
  [['.+++.', '+xxx+', '+xxx+', '+xxx+', '.+++.'], '3 rows and 3 columns'],
  [['xxx'], '1 × 3 cells'],
  [['.x.', '+x+', '.x.'], 'its row and 2 cells'],
  [['.x+'], '1 cell and 1 ray to the edge'],
])('the picture %j takes %s', (takes, text) => {
  expect(areaText(takes)).toBe(text);
});

test("the lessons follow a level's budget and scoring", () => {
  expect(helpOf(oneMoveLevel({ endless: true, goals: [{ score: 30 }], scoring: { tile: 25 } })).slice(0, 3)).toEqual([
    'Matching. Swap two neighbours to line up three alike. Meet every goal, in as many moves as you like.',
    'To win. Score 30 points.',
    'Points. Each gem scores 25, and more with every step of a cascade.',
  ]);
});
