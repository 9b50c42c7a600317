// `battle sim` at stages: what it plays, the summaries that it prints as JSON, and the texts that are made from those.
import {
  isEndless,
  rulesOf,
  runsReportOf,
  stageOf,
  tweaksOf,
  winsReportOf,
  type Batch,
  type Group,
  type Tally,
} from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { rebin, roundStep } from '@campus/statistics';
import { check } from '../failure';
import { flagOf } from '../input/settings';
import { readVariation } from '../input/variation';
import { histogramTable, lastRowNote, span, table } from '../output/table';
import { style } from '../output/terminal';
import { battleHeader } from './csv-rows';
import { DEFAULT_BOT, DEFAULT_MAX_MOVES, tweakSettings, VARIABLE_SETTINGS, type SimValues } from './settings';
import { replacedText, setupOf, teamText, type Setup } from './setup';
import { variedValues, type Comparison, type Simulation } from './sim';
import { loadStages } from './stages';

const MOST_BRIEF_CELLS = 100;

/** A battle can take seconds on a large board, with no end of moves, or where a bot looks ahead through long cascades. */
function areBattlesBrief({ encounter: { board, rules }, bot, maxMoves }: Batch): boolean {
  const looksFar = board.refill !== 'calm' && [bot, rules.computer].includes('lookahead');
  return !looksFar && maxMoves <= DEFAULT_MAX_MOVES && board.layout.join('').length <= MOST_BRIEF_CELLS;
}

export async function stageSimulation(values: SimValues): Promise<Simulation<'tallyBattleRows', Summary>> {
  const stages = await loadStages(values.stage, values.encoding);
  const areRuns = isEndless(stages[0]!.encounter);
  const [forExpedition] = /^(charm|rank)(?==|$)/i.exec(values.vary ?? '') ?? [];
  if (forExpedition) check.fail(`--vary ${forExpedition} needs --expedition.`);
  const tweaks = tweakSettings(stages.flatMap(({ encounter }) => tweaksOf(encounter)));
  const variation =
    values.vary === undefined ? undefined : readVariation(values.vary, { ...tweaks, ...VARIABLE_SETTINGS });
  return {
    task: 'tallyBattleRows',
    noun: areRuns ? 'run' : 'battle',
    usualGames: areRuns ? 10_000 : 1000,
    areGamesBrief: areBattlesBrief,
    csvHeader: battleHeader(variation?.key),
    csvTexts: stages.flatMap((stage) => [stage.id, ...(setupOf(stage, values).team ?? stage.encounter.roster)]),
    variation,
    variants: variedValues(values, variation).map((changed) => {
      const { bot = DEFAULT_BOT, maxMoves = DEFAULT_MAX_MOVES } = changed;
      const setups = stages.map((stage) => setupOf(stage, changed));
      return {
        batchesOf: (seed, varied) =>
          setups.map(({ stage, encounter, team }) => {
            return { encounter, team, seed, bot, maxMoves, labels: varied && [seed, stage.id, ...varied] };
          }),
        summaryOf: (seed, tallies) =>
          summaryOf(
            { seed, bot, maxMoves },
            tallies.map((tally, i) => ({ ...setups[i]!, tally })),
          ),
      };
    }),
    summaryText: (summary) => ('stages' in summary ? stagesText(summary) : runsText(summary)),
    comparisonJson: (comparison) => ({ format: { name: 'campus-battle-comparison', version: 1 }, ...comparison }),
    comparisonText,
  };
}

type BotOptions = Pick<Batch, 'seed' | 'bot' | 'maxMoves'>;

interface Played extends Setup {
  readonly tally: Tally;
}

function stageFieldsOf({ stage: { id, name }, encounter, team, replaced }: Setup) {
  return { id, name, team: team ?? null, rules: rulesOf(encounter), replaced };
}

function runsSummaryOf(options: BotOptions, played: Played) {
  const format = { name: 'campus-battle-summary', version: 1 };
  return { format, ...options, ...stageFieldsOf(played), ...runsReportOf(played.encounter, played.tally) };
}

function stagesSummaryOf(options: BotOptions, played: readonly Played[]) {
  const stages = played.map((each) => ({ ...stageFieldsOf(each), ...winsReportOf(each.encounter, each.tally) }));
  return { format: { name: 'campus-campaign-summary', version: 1 }, ...options, stages };
}

type RunsSummary = ReturnType<typeof runsSummaryOf>;
type StagesSummary = ReturnType<typeof stagesSummaryOf>;
type Summary = RunsSummary | StagesSummary;

/** Where waves never end there is no win, and what counts is how far a run gets. */
const summaryOf = (options: BotOptions, played: readonly Played[]): Summary =>
  isEndless(played[0]!.encounter) ? runsSummaryOf(options, played[0]!) : stagesSummaryOf(options, played);

function runsText(report: RunsSummary): string {
  const { characters, enemies } = report;
  const sections = [
    runsHeading(report),
    runsOverall(report),
    wavesTable(report),
    firstWaveTable('With the character', characters.byUnit),
    firstWaveTable('With a character of', characters.byStyle),
    firstWaveTable('With the colour', characters.byColor),
    firstWaveTable('Against the enemy', enemies.byUnit),
  ];
  return `${sections.join('\n\n')}\n`;
}

function runsHeading({ games, bot, seed, name, team, replaced }: RunsSummary): string {
  const changes = replacedText(replaced);
  return (
    `${style.bold(`Campuses and Puzzles: ${plural(games, 'run')} of the ${bot} bot`)}, seed ${JSON.stringify(seed)}\n` +
    `${name} rules${changes && ` with ${changes}`}${teamText(team)}`
  );
}

function runsOverall({ firstWave, wavesCleared: { mean, low, high }, maxMoves, capped }: RunsSummary): string {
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

function wavesTable({ wavesCleared: { max, histogram } }: RunsSummary): string {
  const width = roundStep(max + 1, 15);
  // Bins count from 1, and waves cleared from 0.
  const fromOne = histogram.map(([cleared, count]) => [cleared + 1, count] as const);
  const counts = rebin(fromOne, width, Math.ceil((max + 1) / width));
  return histogramTable('Waves cleared', counts, (i) => span(i * width, Math.min(max, (i + 1) * width - 1)));
}

function firstWaveTable(title: string, groups: readonly Group[]): string {
  const rows = groups.map(({ name, games, winRate }) => [
    name,
    grouped(games),
    ...(games > 0 ? [percent(winRate.value), interval(winRate)] : []),
  ]);
  return table('lrrr', [title, 'runs', 'first wave won', '95% interval'], rows);
}

type StageReport = StagesSummary['stages'][number];

const STAGE_HEADINGS = ['won', '95% interval', 'median moves', 'won at once'];

const stageCells = ({ winRate, medianPlayerMoves, firstMoveWins, games }: StageReport): string[] => [
  percent(winRate.value),
  interval(winRate),
  String(medianPlayerMoves),
  percent(firstMoveWins / games),
];

function stagesText({ seed, bot, maxMoves, stages }: StagesSummary): string {
  const { name, games, team } = stages[0]!;
  const title =
    stages.length > 1 ? `The Campaign: ${plural(games, 'battle')} a stage` : `${name}: ${plural(games, 'battle')}`;
  const sections = [
    `${style.bold(`${title} by the ${bot} bot`)}, seed ${JSON.stringify(seed)}${teamText(team)}`,
    table(
      'llrrrrl',
      ['Stage', '', ...STAGE_HEADINGS],
      stages.map((stage) => [
        stage.id,
        stage.name === stage.id ? '' : stage.name,
        ...stageCells(stage),
        replacedText(stage.replaced),
      ]),
    ) +
      lastRowNote(stages, 'battle') +
      cappedNote(stages, maxMoves),
    ...(team ? [] : [characterTable(stages)]),
  ];
  return `${sections.join('\n\n')}\n`;
}

function cappedNote(stages: readonly StageReport[], maxMoves: number): string {
  const capped = stages.reduce((sum, stage) => sum + stage.capped, 0);
  return capped > 0
    ? `\n  ${plural(capped, 'battle')} stopped at ${plural(maxMoves, 'move')}, and counted as not won.`
    : '';
}

/** Of several stages, only in the last realm played are the same characters to be had throughout. */
function characterTable(stages: readonly StageReport[]): string {
  const realm = stageOf(stages.at(-1)!.id)?.realm;
  const last = stages.filter(({ id }) => stageOf(id)?.realm === realm);
  const groups = last.flatMap((stage) => stage.byCharacter);
  const rows = [...new Set(groups.map(({ name }) => name))].map((name) => {
    const total = (key: 'games' | 'wins'): number =>
      groups.reduce((sum, group) => sum + (group.name === name ? group[key] : 0), 0);
    return [name, grouped(total('games')), percent(total('wins') / total('games'))];
  });
  return table('lrr', [`In ${last.length > 1 ? realm!.name : last[0]!.id}, with`, 'battles', 'won'], rows);
}

const RUN_HEADINGS = ['first waves won', '95% interval', 'waves cleared', '95% interval'];

const runCells = ({ firstWave: { winRate }, wavesCleared: { mean, low, high } }: RunsSummary): string[] => [
  percent(winRate.value),
  interval(winRate),
  decimal(mean),
  `${decimal(low)} to ${decimal(high)}`,
];

const rowsOf = (summary: Summary) =>
  'stages' in summary
    ? summary.stages.map((stage) => ({ ...stage, cells: stageCells(stage) }))
    : [{ ...summary, cells: runCells(summary) }];

/** A row for each value; of several stages, each one's rows together. */
function comparisonText({ vary, values, summaries }: Comparison<Summary>): string {
  const first = summaries[0]!;
  const rows = summaries.flatMap((summary, i) => rowsOf(summary).map((row) => ({ ...row, value: String(values[i]) })));
  const { games, team } = rows[0]!;
  const [noun, headings] = 'stages' in first ? ['battle', STAGE_HEADINGS] : ['run', RUN_HEADINGS];
  const player = vary === 'bot' ? '' : ` by the ${first.bot} bot`;
  const ids = [...new Set(rows.map(({ id }) => id))];
  const cells = ids.flatMap((id) =>
    rows.filter((row) => row.id === id).map((row) => [id, row.value, ...row.cells, replacedText(row.replaced)]),
  );
  const stages = summaries.flatMap((summary) => ('stages' in summary ? summary.stages : []));
  return (
    `${style.bold(`${plural(games, noun)} a row${player}`)}, all on seed ${JSON.stringify(first.seed)}${teamText(team)}\n\n` +
    `${table('lrrrrrl', ['Stage', flagOf(vary).slice(2), ...headings], cells)}${lastRowNote(rows, noun)}${cappedNote(stages, first.maxMoves)}\n`
  );
}
