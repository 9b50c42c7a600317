import type { Cell } from '@campus/match3-engine';
import { ARCH, CAIRNS, COLUMNS, GATE, ROOTS } from '../../../campaign/layouts';
import type { Color } from '../../../core/definition/colors';
import type { BoardRules, Curtain } from '../../../core/definition/encounter';

const cells = (...pairs: [number, number][]): Cell[] => pairs.map(([row, col]) => ({ row, col }));

const SEVEN_ROWS = Array<string>(7).fill('.........');

/** Over the top of a lane, where its enemy stands. */
const veil = (lane: number, rows: number, collect: Color, count: number): Curtain => ({
  row: 0,
  col: 3 * lane,
  size: [rows, 3],
  opens: { collect, count },
});

export const BOARDS = {
  columns: { layout: COLUMNS },
  arch: { layout: ARCH },
  cairns: { layout: CAIRNS },
  gate: { layout: GATE },
  roots: { layout: ROOTS },
  diamond: { layout: ['##.....##', '#.......#', '.........', '.........', '.........', '#.......#', '##.....##'] },
  hourglass: { layout: ['.........', '.........', '##.....##', '##.....##', '.........', '.........'] },
  well: { layout: ['.........', '....#....', '...###...', '....#....', '.........', '.........'] },
  stairs: { layout: ['.........', '.........', '.........', '........#', '.......##', '.....####'] },
  funnel: { layout: ['.........', '.........', '.........', '.........', '#.......#', '###...###'] },
  dock: { belts: [Array.from({ length: 9 }, (_, col) => ({ row: 0, col }))] },
  whirlpool: { belts: [cells([2, 4], [2, 5], [3, 5], [3, 4])] },
  veiled: { layout: SEVEN_ROWS, curtains: [veil(1, 3, 'yellow', 14)] },
  misty: { curtains: [veil(1, 2, 'blue', 9)] },
  webbed: { layout: SEVEN_ROWS, curtains: [veil(0, 2, 'red', 9), veil(2, 2, 'green', 9)] },
} satisfies Record<string, Partial<BoardRules>>;
