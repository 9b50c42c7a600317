import { plural } from '@campus/input';
import { escapeMarkup } from '../escape';
import { chartOf, figureOf, gridOf, pageOf, tableOf } from '../html';
import { budgetChart, renderHeatMap, scoreChart } from './charts';
import {
  byRank,
  GOAL_HEADINGS,
  goalRows,
  LEFTOVERS_TITLE,
  leftoverShares,
  playtestRows,
  rankingRows,
  type LevelResult,
} from './figures';

/** The ranking, if there are several levels, and then each level's figures. */
export function playtestPage(results: readonly LevelResult[], title: string): string {
  const { attempts, bot, seed } = results[0]!;
  const [headings, ...ranking] = rankingRows(results);
  const parts = [
    `<p>${escapeMarkup(`${plural(attempts, 'attempt')} by the ${bot} bot, seed ${JSON.stringify(seed)}.`)}</p>`,
    results.length > 1 ? tableOf(headings!, ranking) : '',
    ...byRank(results).map(levelOf),
    '<p>Brackets and bands are 95% intervals. The suggested stars are reached by half of the wins, and by a fifth.</p>',
  ];
  return pageOf(title, parts.join('\n'));
}

function levelOf(result: LevelResult): string {
  const shares = leftoverShares(result);
  const figures = [
    chartOf('h3', budgetChart(result)),
    chartOf('h3', scoreChart(result)),
    figureOf('h3', 'Goals', tableOf(GOAL_HEADINGS, goalRows(result))),
    shares ? figureOf('h3', LEFTOVERS_TITLE, renderHeatMap(shares, LEFTOVERS_TITLE)) : '',
  ];
  const rows = [['File', result.file], ...playtestRows(result)];
  return `<article><h2>${escapeMarkup(result.name)}</h2>${tableOf([], rows)}${gridOf(figures)}</article>`;
}
