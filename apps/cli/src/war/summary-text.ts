import { grouped, plural } from '@campus/input';
import { bands, decimal, deckText, ENDINGS, interval, percent, playPhrases, startText } from '@campus/reports';
import { rate, rebin, roundStep } from '@campus/statistics';
import type { NotableGame, Standing, Summary } from '@campus/war-engine';
import { histogramTable, span, table } from '../output/table';
import { style } from '../output/terminal';
import { commandOf, firstEndlessOf, replayOfGame } from './replay';

export function summaryText(summary: Summary<number>): string {
  const sections = [
    heading(summary),
    winners(summary),
    endings(summary),
    ...lengths(summary),
    wars(summary),
    winRates('Aces dealt to player 1', summary.byAces, (row) => row.aces),
    winRates("Sum of player 1's ranks", summary.byStrength, (row) => row.strength),
    ...records(summary),
    ...firstEndlessOf(summary),
  ];
  return `${sections.join('\n\n')}\n`;
}

function heading({ games, seed, rules, p1Holds, from }: Summary<number>): string {
  return [
    `${style.bold(`War: ${plural(games, 'game')}`)}, seed ${JSON.stringify(seed)}`,
    `${deckText(rules)}, at most ${plural(rules.maxRounds, 'round')}`,
    playPhrases(rules).join(', '),
    ...(p1Holds ? [`Player 1 holds ${p1Holds}`] : []),
    ...(from ? [`Started from ${startText(from)}`] : []),
  ].join('\n');
}

function winners({ wins, draws, winRates, drawRate }: Summary<number>): string {
  const rows = [
    ...wins.map((won, seat) => [`Player ${seat + 1}`, won, winRates[seat]!] as const),
    ['Draw', draws, drawRate] as const,
  ];
  return table(
    'lrrr',
    ['Who wins', 'games', 'share', '95% interval'],
    rows.map(([label, games, share]) => [label, grouped(games), percent(share.value), interval(share)]),
  );
}

function endings({ endings, endless, games }: Summary<number>): string {
  const rows = ENDINGS.map(([reason, label]) => [label, endings[reason]] as const);
  if (endless !== null) rows.push(['  proved endless', endless]);
  return table(
    'lrr',
    ['How games end', 'games', 'share'],
    rows.map(([label, count]) => [label, grouped(count), percent(count / games)]),
  );
}

function lengths({ rounds, capped }: Summary<number>): string[] {
  const { mean, sd, min, median, p90, p99, max, histogram } = rounds;
  if (mean === null || max === null) return [`${style.bold('Length')}\n  Every game met the round cap.`];
  const figures = table(
    'lrrrrrrr',
    ['Length', 'mean', 'sd', 'min', 'median', '90%', '99%', 'max'],
    [['Rounds', decimal(mean), decimal(sd!), ...[min, median, p90, p99, max].map((value) => grouped(value!))]],
  );

  const width = roundStep(p99!, 16);
  const counts = rebin(histogram, width, Math.min(Math.ceil(p99! / width) + 1, Math.ceil(max / width)));
  const labelOf = (i: number): string => span(i * width + 1, i === counts.length - 1 ? max : (i + 1) * width);
  const note = capped ? `\n  Lengths leave out the ${plural(capped, 'capped game')}.` : '';
  return [figures + note, histogramTable('Rounds', counts, labelOf)];
}

function wars({ wars, games }: Summary<number>): string {
  const names = ['Single', 'Double', 'Triple'];
  const rows = wars.byDepth.map(({ depth, rounds }) => {
    const each = Number(rounds) / games;
    const often = each >= 0.1 ? decimal(each) : `1 in ${decimal(1 / each, 0)}`;
    return [names[depth - 1] ?? `${depth} in a row`, grouped(BigInt(rounds)), often];
  });
  return table(
    'lrr',
    ['Wars', 'count', 'a game'],
    [['All ties', grouped(BigInt(wars.total)), decimal(wars.mean)], ...rows],
  );
}

/** Player 1's win rate by some value of the deal, in bands if there are many values. */
function winRates<Row extends Standing<number>>(
  title: string,
  rows: readonly Row[],
  valueOf: (row: Row) => number,
): string {
  const width = roundStep(valueOf(rows.at(-1)!) - valueOf(rows[0]!), 15);
  return table(
    'lrrr',
    [title, 'games', 'player 1 wins', '95% interval'],
    bands(rows, valueOf, width).map(({ from, games, wins }) => [
      span(from, from + width - 1),
      grouped(games),
      percent(wins / games),
      interval(rate(wins, games)),
    ]),
  );
}

function records(summary: Summary<number>): string[] {
  const { longest, shortest } = summary;
  const record = (label: string, { gameIndex, rounds }: NotableGame): string => {
    const replay = replayOfGame(summary, gameIndex);
    return `${style.bold(`${label} game`)}: ${plural(rounds, 'round')}\n  ${replay ? commandOf(replay) : `game ${gameIndex}`}`;
  };
  return longest && shortest ? [`${record('Longest', longest)}\n${record('Shortest', shortest)}`] : [];
}
