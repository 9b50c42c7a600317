// Why a card cannot be a player's next one, in words.
import { listed, plural } from '@campus/input';
import { formatCard, JOKER, type Card } from '../card';
import type { Dealing } from '../dealing';
import { hint, theCard } from './mistake';
import { isSameCard, Pool } from './pool';
import { SortedPot } from './sorted-pot';
import type { Place, TrackedSeat } from './tracker';

const MOST_LISTED = 6;

/** Follows "player 1 plays the 4 of Hearts, but". The seats are those of a tracker that has just refused the card. */
export function whyMisplaced(card: Card, player: number, seats: readonly TrackedSeat[], dealing: Dealing): string {
  const copies = dealing.cards.filter((other) => isSameCard(other, card)).length;
  if (copies === 0) return whyUnknown(card, dealing);

  const seat = seats[player - 1]!;
  const place = seat.pile.at(-1)!;
  const { holds, wonAt } = place;
  if (!(holds instanceof Pool)) {
    const why = wonAt ? `the pot won in line ${wonAt} went under the hand ${seat.pickup}` : 'the deal has it next';
    return `${theCard(holds)} should come here: ${why}.`;
  }
  if (holds instanceof SortedPot) {
    return `that is not the next card of the pot won in line ${wonAt}, which went under the hand ${seat.pickup}.`;
  }
  const where = copies === 1 ? whereItIs(card, player, seats) : null;
  const why = where ?? (copies === 1 ? 'it cannot be there' : `none of its ${copies} copies can be there`);
  const isSeenTwice = wonAt === null && where !== null;
  return `${why}. ${whatShouldCome(place, holds, seat)}${isSeenTwice ? hint('the deck has it twice', 'suits') : ''}`;
}

function whyUnknown(card: Card, { cards, shuffles }: Dealing): string {
  const isDeck = shuffles.length > 0;
  const lack = `the ${isDeck ? 'deck' : 'deal'} has no such card`;
  const alike = cards.find(({ rank }) => rank === card.rank);
  if (alike && !(alike.suit && card.suit)) return `${lack}: it has that rank as in "${formatCard(alike)}".`;
  const rule = card.rank === JOKER ? 'jokers' : alike ? 'suits' : 'ranks';
  return `${lack}.${isDeck ? hint('yours has', rule) : ''}`;
}

/** Of a card that the game has once. Null if hidden cards leave that open. */
function whereItIs(card: Card, player: number, seats: readonly TrackedSeat[]): string | null {
  const isIt = ({ holds }: Place): boolean => !(holds instanceof Pool) && isSameCard(holds, card);
  const mayBeIt = (place: Place): boolean =>
    place.holds instanceof Pool ? place.holds.cards.some((other) => isSameCard(other, card)) : isIt(place);

  const layer = seats.findIndex(({ pile }) => pile.some(isIt));
  if (layer >= 0) return `player ${layer + 1} has already laid it in this round`;
  const held = seats.map(({ hand, discards }) => [...hand, ...discards]);
  const holders = held.flatMap((places, i) => (places.some(mayBeIt) ? [i + 1] : []));
  if (holders.length === 0 || mayBeIt(seats[player - 1]!.pile.at(-1)!)) return null;
  if (holders.includes(player)) {
    const places = held[player - 1]!;
    const first = places.findIndex(mayBeIt);
    const since = isIt(places[first]!) ? `: player ${player} won it in line ${places[first]!.wonAt}` : '';
    return `it cannot have come round yet${since}`;
  }
  const wonAt = held.flat().find(isIt)?.wonAt;
  return `player ${listed(holders.map(String))} holds that card${wonAt ? `, having won it in line ${wonAt}` : ''}`;
}

function whatShouldCome({ wonAt }: Place, pool: Pool, { pickup, hand }: TrackedSeat): string {
  if (wonAt === null) {
    const left = 1 + hand.filter((place) => place.wonAt === null).length;
    return `This hand still has ${plural(left, 'card')} from the deal, so one that has not shown yet should come.`;
  }
  const names = [...new Set(pool.cards.map(theCard))];
  if (names.length <= MOST_LISTED) return `Only ${listed(names)} can come next.`;
  if (pickup !== 'won-pile') return `A card of the pot won in line ${wonAt} should come.`;
  return `A card that this player won by line ${hand.at(-1)?.wonAt ?? wonAt} should come.`;
}
