import type { Card } from './card';
import { discard, recycle } from './discard-pile';
import type { WarEvent } from './events';
import { putAtBottom, takeFromTop } from './hand';
import { alternate, orderPot, tossCoins } from './pickup';
import { cardsHeld, type Seat, type Table } from './table';

/** Plays one round, its wars included, and sets the table's `ending` if that ends the game. */
export function resolveRound(table: Table, events?: WarEvent[]): void {
  const [first, second] = table.seats;
  tossCoins(table);
  for (const seat of table.seats) {
    const [card] = lay(table, seat, 1, events);
    events?.push({ type: 'play', player: seat.player, card: card! });
  }

  let depth = 0;
  while (!table.ending && faceUpRank(first) === faceUpRank(second)) {
    depth++;
    events?.push({ type: 'war', depth });
    fightWar(table, events);
  }

  if (!table.ending) {
    const [winner, loser] = faceUpRank(first) > faceUpRank(second) ? [first, second] : [second, first];
    const cards = takePot(table, winner, loser);
    events?.push({ type: 'take', player: winner.player, cards, wars: depth });
    if (cardsHeld(loser) === 0) table.ending = { winner: winner.player, reason: 'out-of-cards' };
  }

  table.rounds++;
  table.wars += depth;
  table.roundsByDepth[depth] = (table.roundsByDepth[depth] ?? 0) + 1;
  if (table.rounds >= table.rules.maxRounds) table.ending ??= { winner: null, reason: 'round-cap' };
}

const faceUpRank = (seat: Seat): number => seat.pile.at(-1)!.rank;

function lay(table: Table, seat: Seat, count: number, events?: WarEvent[]): Card[] {
  if (seat.hand.length < count) {
    const cards = recycle(seat.discards, table.chance);
    putAtBottom(seat.hand, cards);
    events?.push({ type: 'reshuffle', player: seat.player, cards });
  }
  const cards = takeFromTop(seat.hand, count);
  seat.pile.push(...cards);
  return cards;
}

function fightWar(table: Table, events?: WarEvent[]): void {
  const { faceDown, whenShort } = table.rules;
  const needed = whenShort === 'last-card' ? 1 : faceDown + 1;
  const short = table.seats.filter((seat) => cardsHeld(seat) < needed);
  if (short.length > 0) {
    events?.push({ type: 'short', players: short.map((seat) => seat.player) });
    const lead = cardsHeld(table.seats[0]) - cardsHeld(table.seats[1]);
    const isDraw = whenShort === 'draw' || lead === 0;
    table.ending = { winner: isDraw ? null : lead > 0 ? 1 : 2, reason: 'short-in-war' };
    return;
  }

  const layForWar = (seat: Seat): WarEvent[] => {
    const cards = lay(table, seat, Math.min(faceDown + 1, cardsHeld(seat)), events);
    return cards.map((card, i) => ({ type: 'lay', player: seat.player, card, faceUp: i === cards.length - 1 }));
  };
  const [first, second] = [layForWar(table.seats[0]), layForWar(table.seats[1])];
  events?.push(...alternate(first.slice(0, -1), second.slice(0, -1)), first.at(-1)!, second.at(-1)!);
}

function takePot(table: Table, winner: Seat, loser: Seat): Card[] {
  const cards = orderPot(table, winner, loser);
  if (table.rules.pickup === 'won-pile') discard(winner.discards, cards);
  else putAtBottom(winner.hand, cards);
  winner.pile.length = 0;
  loser.pile.length = 0;
  return cards;
}
