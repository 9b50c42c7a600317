import { type Group } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { rebin, roundStep } from '@campus/statistics';
import { span } from '../output/figures';
import { histogramTable } from '../output/histogram';
import { style } from '../output/style';
import { table } from '../output/table';
import type { RunsSummary } from './summaries';
import { replacedText, teamText } from './trial';

export function runsText(report: RunsSummary): string {
  const { characters, enemies } = report;
  const sections = [
    heading(report),
    overall(report),
    waves(report),
    winRates('With the character', characters.byUnit),
    winRates('With a character of', characters.byStyle),
    winRates('With the colour', characters.byColor),
    winRates('Against the enemy', enemies.byUnit),
  ];
  return `${sections.join('\n\n')}\n`;
}

function heading({ games, bot, seed, name, team, replaced }: RunsSummary): string {
  const changes = replacedText(replaced);
  return (
    `${style.bold(`Campuses and Puzzles: ${plural(games, 'run')} of the ${bot} bot`)}, seed ${JSON.stringify(seed)}\n` +
    `${name} rules${changes && ` with ${changes}`}${teamText(team)}`
  );
}

function overall({ firstWave, wavesCleared: { mean, low, high }, maxMoves, capped }: RunsSummary): string {
  return table(
    'lrr',
    ['Overall', '', '95% interval'],
    [
      ['First waves won', percent(firstWave.winRate.value), interval(firstWave.winRate)],
      ['Player moves in a first wave', decimal(firstWave.meanPlayerMoves)],
      ['Waves cleared', decimal(mean), `${decimal(low)} to ${decimal(high)}`],
      [`Runs stopped at ${plural(maxMoves, 'move')}`, grouped(capped)],
    ],
  );
}

function waves({ wavesCleared: { max, histogram } }: RunsSummary): string {
  const width = roundStep(max + 1, 15);
  // Bins count from 1, and waves cleared from 0.
  const fromOne = histogram.map(([cleared, count]) => [cleared + 1, count] as const);
  const counts = rebin(fromOne, width, Math.ceil((max + 1) / width));
  return histogramTable('Waves cleared', counts, (i) => span(i * width, Math.min(max, (i + 1) * width - 1)));
}

function winRates(title: string, groups: readonly Group[]): string {
  const rows = groups.map(({ name, games, winRate }) => [
    name,
    grouped(games),
    ...(games > 0 ? [percent(winRate.value), interval(winRate)] : []),
  ]);
  return table('lrrr', [title, 'runs', 'first wave won', '95% interval'], rows);
}
