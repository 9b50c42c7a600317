import { grouped, plural } from '@campus/input';
import { decimal, deckText, percent, playPhrases } from '@campus/reports';
import { formatDeal, type Census } from '@campus/war-engine';
import { style } from '../output/style';
import { table } from '../output/table';

export function censusText({ rules, deals, wins, draws, endless, rounds, longest }: Census): string {
  const outcomes = Object.entries({
    'Player 1 wins': wins[0],
    'Player 2 wins': wins[1],
    Draw: draws,
    Endless: endless,
  });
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
  return `${sections.join('\n\n')}\n`;
}
