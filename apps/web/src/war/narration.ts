import { grouped, plural } from '@campus/input';
import { formatCard, type Cycle, type Result, type WarEvent } from '@campus/war-engine';

export const warsIn = (events: readonly WarEvent<number>[]): number =>
  events.filter(({ type }) => type === 'war').length;

export const takerOf = (events: readonly WarEvent<number>[]): number | undefined =>
  events.find((event) => event.type === 'take')?.player;

export const warTitle = (wars: number): string => ['', 'War!', 'Double war!', 'Triple war!'][wars] ?? `${wars} wars!`;

/** What became of a round's pot. */
export function describeRound(events: readonly WarEvent<number>[]): string {
  const shown = events.filter((event) => event.type === 'play' || event.type === 'lay');
  const lastCard = (player: number): string => formatCard(shown.findLast((event) => event.player === player)!.card);
  for (const event of events) {
    if (event.type === 'take') {
      const { player, cards } = event;
      return `Player ${player} takes ${plural(cards.length, 'card')}: ${lastCard(player)} beats ${lastCard(3 - player)}.`;
    }
    if (event.type === 'short') {
      return event.players.length > 1
        ? 'Neither player has enough cards for the war.'
        : `Player ${event.players[0]} has too few cards for the war.`;
    }
  }
  return 'The cards are dealt. Flip to begin.';
}

export function describeResult({ winner, reason, rounds, wars }: Result<number>): string {
  const verdict = winner ? `Player ${winner} wins` : reason === 'round-cap' ? 'A draw at the round cap' : 'A draw';
  return `${verdict} after ${plural(rounds, 'round')} and ${plural(wars, 'war')}`;
}

export const describeCycle = ({ start, period }: Cycle): string =>
  `This game never ends: the position ${start ? `after round ${grouped(start)}` : 'at the deal'} comes back every ${plural(period, 'round')}.`;
