import { stageOf, type CampaignReport } from '@campus/battle';
import { grouped, plural } from '@campus/input';
import { interval, percent } from '@campus/reports';
import { lastRowNote } from '../output/figures';
import { style } from '../output/style';
import { table } from '../output/table';

export function campaignText({ seed, bot, stages }: CampaignReport): string {
  const sections = [
    `${style.bold(`The Campaign: ${plural(stages[0]!.games, 'battle')} a stage by the ${bot} bot`)}, seed ${JSON.stringify(seed)}`,
    table(
      'llrrrr',
      ['Stage', '', 'won', '95% interval', 'median moves', 'won at once'],
      stages.map(({ id, winRate, medianPlayerMoves, firstMoveWins, games }) => [
        id,
        stageOf(id)!.name,
        percent(winRate.value),
        interval(winRate),
        String(medianPlayerMoves),
        percent(firstMoveWins / games),
      ]),
    ) + lastRowNote(stages, 'battle'),
  ];

  // Only in the last realm played are the same characters to be had throughout.
  const { realm } = stageOf(stages.at(-1)!.id)!;
  const last = stages.filter(({ id }) => stageOf(id)!.realm === realm);
  const groups = last.flatMap((stage) => stage.byCharacter);
  const rows = [...new Set(groups.map(({ name }) => name))].map((name) => {
    const total = (key: 'games' | 'wins'): number =>
      groups.reduce((sum, group) => sum + (group.name === name ? group[key] : 0), 0);
    return [name, grouped(total('games')), percent(total('wins') / total('games'))];
  });
  sections.push(table('lrr', [`In ${last.length > 1 ? realm.name : last[0]!.id}, with`, 'battles', 'won'], rows));
  return `${sections.join('\n\n')}\n`;
}
