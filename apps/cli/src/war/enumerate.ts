import { grouped, plural } from '@campus/input';
import { decimal, deckText, percent, playPhrases } from '@campus/reports';
import { countDeals, formatDeal, mergeCensuses, parseCensus, type Census } from '@campus/war-engine';
import type { Values } from '../input/settings';
import { table } from '../output/table';
import { style } from '../output/terminal';
import { withCheckpoint } from './checkpoint';
import { rulesOf, without } from './game-settings';
import type { ResultKind } from './job';
import { firstEndlessText, replayOfDeal } from './replay';
import { runJob } from './run-job';
import type { ENUMERATE_SETTINGS } from './settings';

export const CENSUS: ResultKind<Census<number>> = {
  command: 'war enumerate',
  noun: 'deal',
  parse: parseCensus<number>,
  merge: mergeCensuses<number>,
  toText: censusText,
  jobOf: ({ rules }) => ({ ...rules }),
};

export async function enumerate(values: Values<typeof ENUMERATE_SETTINGS>): Promise<void> {
  // Games have no cap here.
  const rules = without(rulesOf(values), 'maxRounds', 'atCap');
  const total = countDeals({ rules });
  // The games of a large deck with few ranks can be long.
  const areGamesBrief = rules.ranks * rules.suits + rules.jokers <= 20;
  await withCheckpoint(values.checkpoint, (checkpoint) =>
    runJob({
      kind: CENSUS,
      job: rules,
      total,
      values,
      checkpoint,
      work: { task: 'enumerate', options: { rules }, areGamesBrief },
      receive: (census) => census,
    }),
  );
}

function censusText(census: Census<number>): string {
  const { rules, deals, wins, draws, endless, firstEndless, rounds, longest } = census;
  const outcomes = [
    ...wins.map((won, seat) => [`Player ${seat + 1} wins`, won] as const),
    ['Draw', draws] as const,
    ['Endless', endless] as const,
  ];
  const sections = [
    `${style.bold(`War: ${plural(deals, 'distinct deal')}`)} of ${deckText(rules)}\n${playPhrases(rules).join(', ')}`,
    table(
      'lrr',
      ['Outcome', 'deals', 'share'],
      outcomes.map(([label, count]) => [label, grouped(count), percent(count / deals)]),
    ),
  ];
  if (longest) {
    sections.push(
      `Games that end last ${decimal(rounds.mean!)} rounds on average.\n` +
        `${style.bold('Longest game')}: ${plural(longest.rounds, 'round')}\n${formatDeal(longest.hands).trimEnd().replace(/^/gm, '  ')}`,
    );
  }
  if (firstEndless) {
    sections.push(firstEndlessText(`deal ${firstEndless.dealIndex}`, replayOfDeal(rules, firstEndless.hands)));
  }
  return `${sections.join('\n\n')}\n`;
}
