import { grouped, plural } from '@campus/input';
import { decimal, deckText, percent, playPhrases } from '@campus/reports';
import { formatDeal, type Census } from '@campus/war-engine';
import { style } from '../output/style';
import { table } from '../output/table';
import { firstEndlessText, replayOfDeal } from './replay';

export function censusText(census: Census<number>): string {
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
