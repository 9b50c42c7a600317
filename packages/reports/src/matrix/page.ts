import { plural } from '@campus/input';
import type { Rate } from '@campus/statistics';
import { escapeMarkup } from '../escape';
import { pageOf, tableOf } from '../html';
import { rulesText } from '../rule-text';
import { cellTexts, MATRIX_NOTES, matrixCells, PICKUP_RANKING_HEADINGS, pickupRankingRows } from './figures';
import type { Matrix } from './matrix';

/** A cell is tinted only where its interval leaves out an even match, and the more the further it is from one. */
function cellOf(winRate: Rate | null, widestLead: number): string {
  if (!winRate) return '<td></td>';
  const { value, low, high } = winRate;
  const strength = low > 0.5 || high < 0.5 ? 0.08 + (0.5 * Math.abs(value - 0.5)) / widestLead : 0;
  const [rate, margin] = cellTexts(winRate);
  const tint = `rgb(${value > 0.5 ? '47 126 216' : '217 115 13'} / ${strength.toFixed(2)})`;
  return `<td style="background: ${tint}">${rate}% <small>${margin}</small></td>`;
}

export function matrixPage(matrix: Matrix, title: string): string {
  const { seed, deals, rules, p1Holds, ranking } = matrix;
  const cells = matrixCells(matrix);
  const widestLead = Math.max(...cells.flat().map((cell) => (cell?.value ?? 0.5) - 0.5));
  const rows = ranking.map(
    ({ pickup }, i) =>
      `<tr><th scope="row">${pickup}</th>${cells[i]!.map((cell) => cellOf(cell, widestLead)).join('')}</tr>`,
  );
  const head = `<tr><td></td>${ranking.map(({ pickup }) => `<th scope="col">${pickup}</th>`).join('')}</tr>`;
  const job = `${plural(deals, 'deal')} of seed ${seed}: ${rulesText(rules)}.${p1Holds ? ` Player 1 holds ${p1Holds}.` : ''}`;
  const parts = [
    `<p>${escapeMarkup(job)}</p>`,
    '<h2>Ranking</h2>',
    tableOf(PICKUP_RANKING_HEADINGS, pickupRankingRows(matrix)),
    '<h2>Win rate of the row against the column</h2>',
    `<div class="figures"><table class="matrix">${head}${rows.join('\n')}</table></div>`,
    `<p>Blue is a lead that its interval bears out, and orange a deficit. ${MATRIX_NOTES.join(' ')}</p>`,
  ];
  return pageOf(title, parts.join('\n'));
}
