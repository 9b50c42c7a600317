import { plural } from '@campus/input';
import { decimal, interval, percent } from '@campus/reports';
import { flagOf } from '../input/setting';
import { lastRowNote } from '../output/figures';
import { style } from '../output/style';
import { table } from '../output/table';
import { cappedNote, STAGE_HEADINGS, stageCells } from './stages-text';
import type { Comparison } from './study';
import type { RunsSummary, Summary } from './summaries';
import { replacedText, teamText } from './trial';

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
export function comparisonText({ vary, values, summaries }: Comparison<Summary>): string {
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
