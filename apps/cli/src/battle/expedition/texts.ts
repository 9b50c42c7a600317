import { charmOf, editionOf, foeOf, NEWEST_EDITION, REALMS, type Foe, type Group } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { lastRowNote } from '../../output/figures';
import { histogramTable } from '../../output/histogram';
import { style } from '../../output/style';
import { table } from '../../output/table';
import type { Comparison } from '../study';
import { teamText } from '../trial';
import { NO_CHARM } from './settings';
import { differencesOf, type Summary } from './summaries';

export function summaryText(summary: Summary): string {
  const { games, bot, rank, seed, team, startingCharms, winRate, charms } = summary;
  const title = `${nameOf(summary)}: ${plural(games, 'run')} of the ${bot} bot`;
  const sections = [
    `${style.bold(title)} at rank ${rank}, seed ${JSON.stringify(seed)}${teamText(team)}${charmsText(summary, startingCharms)}`,
    table(
      'lrr',
      ['Overall', '', '95% interval'],
      [
        ['Runs won', percent(winRate.value), interval(winRate)],
        ['Median moves of a win', movesText(summary)],
        ['Steps in a move', decimal(summary.stepsPerMove)],
      ],
    ),
    endings(summary),
    team ? '' : winRates('Setting out with', summary.byCharacter),
    charms.some((charm) => charm.games > 0)
      ? `${winRates('Ending with', charms)}\n  A run that lasts finds more charms. To measure them, use --vary charm=all.`
      : '',
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}

const nameOf = ({ edition }: Summary): string =>
  `The Expedition${edition === NEWEST_EDITION.number ? '' : `, edition ${edition}`}`;

const movesText = ({ medianPlayerMovesToWin: moves }: Summary): string => (moves === null ? '-' : grouped(moves));

const charmsText = (summary: Summary, ids: readonly string[]): string =>
  ids.length > 0 ? `\nCharms from the start: ${ids.map((id) => charmOf(editionOf(summary), id).name).join(', ')}` : '';

const placeOf = ({ realm, kind, name }: Foe): string =>
  `${REALMS[realm]!.name}, ${{ battle: 'a battle', elite: 'an elite', boss: name }[kind]}`;

function endings(summary: Summary): string {
  const { foes, wins } = summary;
  const counts = new Map<string, number>();
  for (const foe of foes) {
    const place = placeOf(foeOf(editionOf(summary), foe.id));
    counts.set(place, (counts.get(place) ?? 0) + foe.games - foe.wins);
  }
  const places = [...counts.set('Won', wins).keys()];
  return histogramTable('Where runs end', [...counts.values()], (i) => places[i]!);
}

/** The best first. */
function winRates(title: string, groups: readonly Group[]): string {
  const rows = groups
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.winRate.value - a.winRate.value)
    .map(({ name, games, winRate }) => [name, grouped(games), percent(winRate.value), interval(winRate)]);
  return table('lrrr', [title, 'runs', 'won', '95% interval'], rows);
}

export function comparisonText({ vary, values, summaries }: Comparison<Summary>): string {
  const { games, bot, rank, seed, team, startingCharms } = summaries[0]!;
  const title = `${nameOf(summaries[0]!)}: ${plural(games, 'run')} a row${vary === 'bot' ? '' : ` by the ${bot} bot`}`;
  const heading = `${style.bold(title)}${vary === 'rank' ? '' : ` at rank ${rank}`}, all on seed ${JSON.stringify(seed)}`;
  const held = startingCharms.filter((id) => id !== values[0]);
  const differences = differencesOf(summaries);
  const rows = summaries.map((summary, i) => [
    vary === 'charm' && values[i] !== NO_CHARM
      ? charmOf(editionOf(summary), String(values[i])).name
      : String(values[i]),
    percent(summary.winRate.value),
    interval(summary.winRate),
    i === 0 ? '' : `${differences[i]! > 0 ? '+' : ''}${decimal(differences[i]!)}`,
    movesText(summary),
  ]);
  const headings = [vary[0]!.toUpperCase() + vary.slice(1), 'won', '95% interval', 'points', 'moves to win'];
  return `${heading}${teamText(team)}${charmsText(summaries[0]!, held)}\n\n${table('lrrrr', headings, rows)}${lastRowNote(summaries, 'run')}\n`;
}
