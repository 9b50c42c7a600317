import { plural } from '@campus/input';
import { escapeMarkup } from '../escape';
import { chartOf, figureOf, gridOf, pageOf, tableOf } from '../html';
import { budgetChart, scoreChart } from './charts';
import { byRank, GOAL_HEADINGS, goalRows, playtestRows, rankingRows, type LevelResult } from './figures';
import { heatMapsOf, LEFTOVERS_TITLE, renderHeatMap } from './heat-maps';

const STYLE = `
.maps { display: flex; flex-wrap: wrap; gap: 1.5rem 2rem }
.maps figure { margin: 0; max-width: 100% }
.maps figcaption { margin-bottom: .3rem; overflow-wrap: anywhere }`;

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
  return pageOf(title, parts.join('\n'), STYLE);
}

function levelOf(result: LevelResult): string {
  const figures = [
    chartOf('h3', budgetChart(result)),
    chartOf('h3', scoreChart(result)),
    figureOf('h3', 'Goals', tableOf(GOAL_HEADINGS, goalRows(result))),
  ];
  const rows = [['File', result.file], ...playtestRows(result)];
  return `<article><h2>${escapeMarkup(result.name)}</h2>${tableOf([], rows)}${gridOf(figures)}${leftoversOf(result)}</article>`;
}

function leftoversOf(result: LevelResult): string {
  const maps = heatMapsOf(result).map(({ label, shares }) => {
    const svg = renderHeatMap(shares, `${LEFTOVERS_TITLE}: ${label}`);
    return `<figure style="width: ${2 * shares[0]!.length}rem"><figcaption>${escapeMarkup(label)}</figcaption>${svg}</figure>`;
  });
  return maps.length > 0 ? figureOf('h3', LEFTOVERS_TITLE, `<div class="maps">${maps.join('\n')}</div>`) : '';
}
