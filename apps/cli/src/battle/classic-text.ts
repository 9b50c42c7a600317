import { CLASSIC, type Group, type Report } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { rebin, roundStep } from '@campus/statistics';
import { flagOf } from '../input/setting';
import { span } from '../output/figures';
import { histogramTable } from '../output/histogram';
import { style } from '../output/style';
import { table } from '../output/table';

export function classicText(report: Report): string {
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

function heading({ games, bot, seed, rules: { tweaks, ...plain } }: Report): string {
  const changes = Object.entries({ ...plain, ...tweaks })
    .filter(([key, value]) => value !== CLASSIC[key as keyof typeof plain])
    .map(([key, value]) => `${flagOf(key)} ${value}`);
  return (
    `${style.bold(`Campuses and Puzzles: ${plural(games, 'run')} of the ${bot} bot`)}, seed ${JSON.stringify(seed)}\n` +
    `Classic rules${changes.length > 0 ? ` with ${changes.join(' ')}` : ''}`
  );
}

function overall({ firstWave, wavesCleared: { mean, low, high }, maxMoves, capped }: Report): string {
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

function waves({ wavesCleared: { max, histogram } }: Report): string {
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
