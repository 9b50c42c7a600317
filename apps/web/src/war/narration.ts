import { grouped, listed, plural } from '@campus/input';
import { formatCard, type Cycle, type Result, type WarEvent } from '@campus/war-engine';
import { contestOf, type Contest } from './contest';

export const warTitle = (wars: number): string => ['', 'War!', 'Double war!', 'Triple war!'][wars] ?? `${wars} wars!`;

/** `Player 2 is`, or `Players 1 and 3 are`. */
const who = (players: readonly number[], one: string, many: string): string =>
  players.length > 1 ? `Players ${listed(players.map(String), 'and')} ${many}` : `Player ${players[0]} ${one}`;

function describeTake(player: number, cards: number, { showings }: Contest): string {
  const last = showings.at(-1)!;
  const takes = `Player ${player} takes ${plural(cards, 'card')}`;
  if (last.size === 0) return `${takes} without a fight.`;
  const best = formatCard(last.get(player)!);
  const [beaten, ...more] = [...last].filter(([rival]) => rival !== player);
  return more.length > 0 ? `${takes} with the ${best}.` : `${takes}: ${best} beats ${formatCard(beaten![1])}.`;
}

/** What became of a round's pot, and of its players. */
export function describeRound(events: readonly WarEvent<number>[]): string {
  if (events.length === 0) return 'The cards are dealt. Flip to begin.';
  const contest = contestOf(events);
  const { showings, tied, droppedOut } = contest;
  const take = events.find((event) => event.type === 'take');
  const short = events.find((event) => event.type === 'short')?.players ?? [];
  const out = events.flatMap((event) => (event.type === 'out' ? [event.player] : []));
  const sentences = [
    tied.length > 0 && showings[0]!.size > 2 && who(tied, '', 'tie.'),
    droppedOut.length > 0 && who(droppedOut, 'has no card for the war.', 'have no card for the war.'),
    short.length === 1 && `Player ${short[0]} has too few cards for the war.`,
    short.length > 1 && 'Neither player has enough cards for the war.',
    take && describeTake(take.player, take.cards.length, contest),
    out.length > 0 && who(out, 'is out.', 'are out.'),
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeResult({ winner, reason, rounds, wars }: Result<number>): string {
  const verdict = winner ? `Player ${winner} wins` : 'A draw';
  const atCap = reason === 'round-cap' ? `${winner ? ' on cards' : ''} at the round cap` : '';
  return `${verdict}${atCap} after ${plural(rounds, 'round')} and ${plural(wars, 'war')}`;
}

export const describeCycle = ({ start, period }: Cycle): string =>
  `This game never ends: the position ${start ? `after round ${grouped(start)}` : 'at the deal'} comes back every ${plural(period, 'round')}.`;
