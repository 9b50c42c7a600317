import { plural } from '@campus/input';
import {
  cellTexts,
  MATRIX_NOTES,
  matrixCells,
  PICKUP_RANKING_HEADINGS,
  pickupRankingRows,
  type Matrix,
} from '@campus/reports';
import { style } from '../../output/style';
import { table } from '../../output/table';
import { ruleFlags } from '../rule-settings';

export function matrixText(matrix: Matrix): string {
  const { deals, seed, rules, p1Holds } = matrix;
  const heading = `${style.bold(`War: every pickup against every other, on ${plural(deals, 'deal')}`)}, seed ${JSON.stringify(seed)}`;
  const sections = [
    [heading, ...ruleFlags(rules)].join(' ') + (p1Holds ? `\nPlayer 1 holds ${p1Holds}` : ''),
    grid(matrix),
    table('lrrrrr', PICKUP_RANKING_HEADINGS, pickupRankingRows(matrix), 2),
    MATRIX_NOTES.join('\n'),
  ];
  return `${sections.join('\n\n')}\n`;
}

/** Columns go by their rank, and each margin is under its rate, so that nine fit in 80 characters. */
function grid(matrix: Matrix): string {
  const rows = matrixCells(matrix).flatMap((cells, i) => {
    const texts = cells.map((cell) => (cell ? cellTexts(cell) : (['-', ''] as const)));
    return [
      [`${i + 1} ${matrix.ranking[i]!.pickup}`, ...texts.map(([rate]) => rate)],
      ['', ...texts.map(([, margin]) => style.dim(margin))],
    ];
  });
  const columns = matrix.ranking.map((_, i) => `v ${i + 1}`);
  return table(`l${'r'.repeat(columns.length)}`, ['Win rate in %', ...columns], rows, 2);
}
