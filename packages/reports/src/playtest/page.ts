import { plural } from '@campus/input';
import { startLevel } from '@campus/match3-engine';
import { renderChart } from '../chart';
import { escapeMarkup } from '../escape';
import { chartOf, figureOf, gridOf, pageOf, tableOf } from '../html';
import { keyLines } from '../level/key';
import { renderBoard } from '../level/picture';
import { budgetChart, curveChart, scoreChart } from './charts';
import {
  GOAL_HEADINGS,
  goalRows,
  inShownOrder,
  isOrdered,
  paceNote,
  playerText,
  playtestRows,
  rankingRows,
  type LevelResult,
} from './figures';
import { heatMapsOf, LEFTOVERS_TITLE, renderHeatMap } from './heat-maps';

const STYLE = `
.curve { overflow-x: auto }
.curve svg { min-width: 700px }
.board { display: flex; flex-wrap: wrap; align-items: start; gap: 1rem 2rem; margin-bottom: 2rem }
.board svg { max-width: 100% }
.board ul { flex: 1 1 18rem; margin: 1rem 0 0; padding: 0; list-style: none; overflow-wrap: anywhere }
.board li { margin-bottom: .4rem }
.maps { display: flex; flex-wrap: wrap; gap: 1.5rem 2rem }
.maps figure { margin: 0; max-width: 100% }
.maps figcaption { margin-bottom: .3rem; overflow-wrap: anywhere }`;

/** The curve and the ranking, if there are several levels, and then each level's figures. */
export function playtestPage(results: readonly LevelResult[], title: string): string {
  const { attempts, seed } = results[0]!;
  const [headings, ...ranking] = rankingRows(results);
  const note = paceNote(results);
  const parts = [
    `<p>${escapeMarkup(`${plural(attempts, 'attempt')} by ${playerText(results[0]!)}, seed ${JSON.stringify(seed)}.`)}</p>`,
    results.length > 1 && isOrdered(results) ? curveOf(results) : '',
    results.length > 1 ? tableOf(headings!, ranking) + (note ? `<p>${note}</p>` : '') : '',
    ...inShownOrder(results).map(levelOf),
    '<p>Brackets and bands are 95% intervals. The suggested stars are reached by half of the wins, and by a fifth.</p>',
  ];
  return pageOf(title, parts.join('\n'), STYLE);
}

function curveOf(results: readonly LevelResult[]): string {
  const chart = curveChart(results);
  const spikes = results.filter(({ spike }) => spike).length;
  const summary =
    spikes === 0 ? 'No level is a spike.' : `${plural(spikes, 'spike')}: see the rings, and the table below.`;
  return figureOf('h2', chart.title, `<div class="curve">${renderChart(chart, 1100, 360)}</div><p>${summary}</p>`);
}

function levelOf(result: LevelResult): string {
  const figures = [
    chartOf('h3', budgetChart(result)),
    chartOf('h3', scoreChart(result)),
    figureOf('h3', 'Goals', tableOf(GOAL_HEADINGS, goalRows(result))),
  ];
  const rows = [['File', result.file], ...playtestRows(result)];
  return `<article><h2>${escapeMarkup(result.name)}</h2>${tableOf([], rows)}${gridOf(figures)}${boardOf(result)}${leftoversOf(result)}</article>`;
}

function boardOf({ level, seed }: LevelResult): string {
  const title = 'The board, as attempt 0 starts';
  const attempt = startLevel(level, { seed });
  const key = keyLines(attempt, 'its cell').map((line) => `<li>${escapeMarkup(line)}</li>`);
  return figureOf('h3', title, `<div class="board">${renderBoard(attempt, title)}<ul>${key.join('')}</ul></div>`);
}

function leftoversOf(result: LevelResult): string {
  const maps = heatMapsOf(result).map(({ label, shares }) => {
    const svg = renderHeatMap(shares, `${LEFTOVERS_TITLE}: ${label}`, result.level);
    return `<figure style="width: ${2 * shares[0]!.length}rem"><figcaption>${escapeMarkup(label)}</figcaption>${svg}</figure>`;
  });
  return maps.length > 0 ? figureOf('h3', LEFTOVERS_TITLE, `<div class="maps">${maps.join('\n')}</div>`) : '';
}
