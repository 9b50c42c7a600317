// Why a card cannot be a player's next one, in words.
import { listed, plural } from '@campus/input';
import { formatCard, type Card } from '../../card';
import type { Dealing } from '../../dealing';
import { theCard } from './fault';
import { isSameCard, Pool } from './pool';
import { SortedPot } from './sorted-pot';
import type { Place, TrackedSeat } from './tracker';

const MOST_LISTED = 6;

/** Follows "player 1 plays the 4 of Hearts, but". The seats are those of a tracker that has just refused the card. */
export function whyMisplaced(card: Card, player: number, seats: readonly TrackedSeat[], dealing: Dealing): string {
  const copies = dealing.cards.filter((other) => isSameCard(other, card)).length;
  if (copies === 0) return whyUnknown(card, dealing);

  const seat = seats[player - 1]!;
  const { holds, wonAt } = seat.pile.at(-1)!;
  if (!(holds instanceof Pool)) {
    const why = wonAt
      ? `the pot won in line ${wonAt} went under the hand ${seat.pickup}`
      : 'that is the next card of the deal';
    return `${theCard(holds)} should come here: ${why}.`;
  }
  if (holds instanceof SortedPot) {
    return `that is not the next card of the pot won in line ${wonAt}, which went under the hand ${seat.pickup}.`;
  }
  const where = copies === 1 ? whereItIs(card, player, seats) : null;
  const why =
    where ??
    (copies === 1
      ? 'it cannot lie there, given the cards that have shown'
      : `none of its ${copies} copies can be there`);
  return `${why}. ${whatShouldCome(card, holds, wonAt, seat)}`;
}

function whyUnknown(card: Card, { cards, shuffles }: Dealing): string {
  const lack = `the ${shuffles.length > 0 ? 'deck' : 'deal'} has no such card`;
  const alike = cards.find(({ rank }) => rank === card.rank);
  if (alike && !(alike.suit && card.suit)) return `${lack}: it has that rank as in "${formatCard(alike)}".`;
  return `${lack}.`;
}

/** Of a card that the game has once. Null if hidden cards leave that open. */
function whereItIs(card: Card, player: number, seats: readonly TrackedSeat[]): string | null {
  const isIt = ({ holds }: Place): boolean => !(holds instanceof Pool) && isSameCard(holds, card);
  const mayBeIt = (place: Place): boolean =>
    place.holds instanceof Pool ? place.holds.cards.some((other) => isSameCard(other, card)) : isIt(place);

  const layer = seats.findIndex(({ pile }) => pile.some(isIt));
  if (layer >= 0) return `player ${layer + 1} has already laid it in this round`;
  if (seats.some(({ pile }) => pile.some(mayBeIt))) return null;

  const places = seats.map(({ hand, discards }) => [...hand, ...discards].filter(mayBeIt));
  const holders = places.flatMap((held, i) => (held.length > 0 ? [i + 1] : []));
  const [wonAt, ...otherLines] = new Set(places.flat().map((place) => place.wonAt));
  const since = wonAt && otherLines.length === 0 ? `, having been won in line ${wonAt}` : '';
  if (holders.includes(player)) return `it cannot have come round yet${since}`;
  return `it is among player ${listed(holders.map(String))}'s cards${since}`;
}

function whatShouldCome(refused: Card, pool: Pool, wonAt: number | null, { pickup, hand }: TrackedSeat): string {
  if (wonAt === null) {
    const left = 1 + hand.filter((place) => place.wonAt === null).length;
    return `This hand still has ${plural(left, 'card')} from the deal, so one that has not shown yet should come.`;
  }
  const names = [...new Set(pool.cards.filter((card) => !isSameCard(card, refused)).map(theCard))];
  if (names.length <= MOST_LISTED) return `Only ${listed(names)} can come next.`;
  if (pickup !== 'won-pile') return `A card of the pot won in line ${wonAt} should come.`;
  return `A card that this player won by line ${hand.at(-1)?.wonAt ?? wonAt} should come.`;
}
