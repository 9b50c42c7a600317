import { createBattle, readStage } from '@campus/battle';
import { expect, test } from 'vitest';
import { unstyled } from '../output/terminal';
import { answerTo } from './answer';
import { screenText } from './screen';

const { encounter } = readStage({
  format: { name: 'campus-stage', version: 1 },
  name: 'Den',
  board: { layout: ['.....#', '......', '......'] },
  par: 9,
  givesStars: false,
  waves: [['Ash Bat', 'Moss Troll', 'Ash Bat']],
  charms: [
    {
      name: 'Chain',
      holder: 'Moss Troll',
      rules: [
        { when: 'start', effects: [{ do: 'enrage' }, { do: 'enrage' }, { do: 'steady', moves: 2 }] },
        { when: 'move', effects: [{ do: 'lock', count: 2, layers: 1 }] },
      ],
    },
  ],
});

let id = 0;
const piece = (color, kind = 'plain', more = {}) => ({ id: id++, color, kind, ...more });
const grid = [
  [piece('R'), piece('G'), piece(null, 'crate', { hits: 2 }), piece(null, 'moss'), piece(null, 'stone'), 'hole'],
  [piece('B'), piece('R', 'bomb'), null, piece('G'), piece('B'), piece(null, 'color-bomb')],
  [...'RGBRGB'].map((color) => piece(color)),
];
const locks = [[1, 3, 0, 0, 0, 0], Array(6).fill(0), Array(6).fill(0)];
const cells = [0, 1].map((col) => ({ row: 1, col }));

const { battle: start } = createBattle({ encounter, seed: 1 });
const battle = {
  ...start,
  puzzle: { ...start.puzzle, board: { ...start.puzzle.board, grid }, locks, nextId: id },
  omen: { side: 'computer', lane: 1, cause: 'Chain', piece: 'lock', layers: 1, cells },
};
const screen = unstyled(screenText(battle));

test('the board shows obstacles, gaps and marks', () => {
  expect(screen.slice(screen.indexOf('\n 1 '))).toBe(`
 1     [▲ R]      [● G]3  │    ▒2▒        ~~~    │    ▒▒▒
 2     !◆ B!      !* R!   │     ·         ● G    │    ◆ B        (@)
 3      ▲ R        ● G    │    ◆ B        ▲ R    │    ● G        ◆ B

    ! Chain (E2) marks 2 cells for locks, due after the computer's next move.

`);
});

test('a condition has an amount only if that counts something, and par is told only if it earns a star', () => {
  expect(screen.match(/(Enraged|Steadfast|par)( \d+)?/g)).toEqual(['Enraged', 'Steadfast 2']);
});

test.each([
  ['2 1 up', 'A locked tile cannot move. Match it where it is.'],
  ['1 3 down', 'A crate cannot move. Make a match beside it.'],
  ['1 4 down', 'Moss cannot move. Make a match beside it.'],
])('"%s" is told what is in its way', (line, answer) => expect(answerTo(line, battle)).toBe(answer));
