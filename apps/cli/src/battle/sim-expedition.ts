// `battle sim --expedition`: what it plays, the summary that it prints as JSON, and the texts that are made from that.
import {
  charmOf,
  CLASSIC,
  editionOf,
  expeditionsReportOf,
  foeOf,
  NEWEST_EDITION,
  REALMS,
  startExpedition,
  type Edition,
  type ExpeditionBatch,
  type Foe,
  type Group,
  type Tally,
} from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { check } from '../failure';
import { readVariation } from '../input/variation';
import { histogramTable, lastRowNote, table } from '../output/table';
import { style } from '../output/terminal';
import { expeditionHeader } from './csv-rows';
import { ADDED_CHARM, DEFAULT_BOT, EACH_CHARM, NO_CHARM, RANK, VARIABLE_SETTINGS, type SimValues } from './settings';
import { parseTeam, teamText } from './setup';
import { variedValues, type Comparison, type Simulation, type Variation } from './sim';

export function expeditionSimulation(values: SimValues): Simulation<'tallyExpeditionRows', Summary> {
  const team = values.team === undefined ? undefined : parseTeam(values.team, CLASSIC);
  const { charm: held = [], edition = NEWEST_EDITION.number } = values;
  const { charms } = editionOf({ edition });
  const variation = values.vary === undefined ? undefined : variationOf(values.vary, held, charms);
  return {
    task: 'tallyExpeditionRows',
    noun: 'run',
    usualGames: 1000,
    areGamesBrief: () => false,
    csvHeader: expeditionHeader(variation?.key),
    csvTexts: [],
    variation,
    variants: variedValues({ ...values, charm: NO_CHARM }, variation).map(({ bot = DEFAULT_BOT, rank = 1, charm }) => {
      const options = { bot, edition, rank, team, charms: charm === NO_CHARM ? held : [...held, charm] };
      const unknown = options.charms.find((id) => charms.every((each) => each.id !== id));
      if (unknown) check.fail(`Edition ${edition} has no charm ${unknown}.`);
      // What the rules refuse is told now, and not by a worker.
      startExpedition({ ...options, seed: 'any' });
      return {
        batchesOf: (seed, varied) => [{ ...options, seed, labels: varied && [seed, ...varied] }],
        summaryOf: (seed, [tally]) => summaryOf({ ...options, seed }, tally!),
      };
    }),
    summaryText,
    comparisonJson,
    comparisonText,
  };
}

/** A varied charm comes on top of those that are `held`, which shows what it adds to a build. */
function variationOf(text: string, held: readonly string[], charms: Edition['charms']): Variation {
  const { key, values } = readVariation(text, { charm: ADDED_CHARM, rank: RANK, bot: VARIABLE_SETTINGS.bot });
  if (key !== 'charm') return { key, values };
  const repeated = held.find((id) => values.includes(id));
  if (repeated) check.fail(`--vary cannot add ${repeated}, which --charm gives already.`);
  const each = [NO_CHARM, ...charms.map(({ id }) => id).filter((id) => !held.includes(id))];
  return { key, values: [...new Set(values.flatMap((value) => (value === EACH_CHARM ? each : value)))] };
}

function summaryOf(batch: ExpeditionBatch & { readonly edition: number }, tally: Tally) {
  const { seed, bot, edition, rank = 1, team = null, charms: startingCharms = [] } = batch;
  const format = { name: 'campus-expedition-summary', version: 1 };
  return { format, seed, bot, edition, rank, team, startingCharms, ...expeditionsReportOf(editionOf(batch), tally) };
}

type Summary = ReturnType<typeof summaryOf>;

/** Each win rate less the first, in points. */
const differencesOf = (summaries: readonly Summary[]): number[] => {
  const first = summaries[0]!;
  // From the counts, so that 41% less 40% is exactly 1.
  return summaries.map(({ wins, games }) => (100 * (wins * first.games - first.wins * games)) / (games * first.games));
};

function comparisonJson({ vary, values, summaries }: Comparison<Summary>): object {
  const format = { name: 'campus-expedition-comparison', version: 1 };
  return { format, vary, values, differences: differencesOf(summaries), summaries };
}

function summaryText(summary: Summary): string {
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
    endingsTable(summary),
    team ? '' : winRateTable('Setting out with', summary.byCharacter),
    charms.some((charm) => charm.games > 0)
      ? `${winRateTable('Ending with', charms)}\n  A run that lasts finds more charms. To measure them, use --vary charm=all.`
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

function endingsTable(summary: Summary): string {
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
function winRateTable(title: string, groups: readonly Group[]): string {
  const rows = groups
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.winRate.value - a.winRate.value)
    .map(({ name, games, winRate }) => [name, grouped(games), percent(winRate.value), interval(winRate)]);
  return table('lrrr', [title, 'runs', 'won', '95% interval'], rows);
}

function comparisonText({ vary, values, summaries }: Comparison<Summary>): string {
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
