import { stageOf } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { interval, percent } from '@campus/reports';
import { lastRowNote } from '../output/figures';
import { style } from '../output/style';
import { table } from '../output/table';
import type { StagesSummary } from './summaries';
import { replacedText, teamText } from './trial';

type StageReport = StagesSummary['stages'][number];

export const STAGE_HEADINGS = ['won', '95% interval', 'median moves', 'won at once'];

export const stageCells = ({ winRate, medianPlayerMoves, firstMoveWins, games }: StageReport): string[] => [
  percent(winRate.value),
  interval(winRate),
  String(medianPlayerMoves),
  percent(firstMoveWins / games),
];

export function stagesText({ seed, bot, maxMoves, stages }: StagesSummary): string {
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
    ...(team ? [] : [byCharacter(stages)]),
  ];
  return `${sections.join('\n\n')}\n`;
}

export function cappedNote(stages: readonly StageReport[], maxMoves: number): string {
  const capped = stages.reduce((sum, stage) => sum + stage.capped, 0);
  return capped > 0
    ? `\n  ${plural(capped, 'battle')} stopped at ${plural(maxMoves, 'move')}, and counted as not won.`
    : '';
}

/** Of several stages, only in the last realm played are the same characters to be had throughout. */
function byCharacter(stages: readonly StageReport[]): string {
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
