import type { Card } from './card';
import { discard, recycle } from './discard-pile';
import type { WarEvent } from './events';
import { putAtBottom, takeFromTop } from './hand';
import { byTurns, orderPot, tossCoins } from './pickup';
import { bestOf } from './ranking';
import { cardsHeld, type Seat, type Table } from './table';

type Events = WarEvent<number>[] | undefined;

const hasCards = (seat: Seat): boolean => cardsHeld(seat) > 0;

/** Plays one round, its wars included, and sets the table's `ending` if that ends the game. */
export function resolveRound(table: Table, events?: Events): void {
  const playing = table.seats.filter(hasCards);
  tossCoins(table);
  for (const seat of playing) {
    const [card] = lay(table, seat, 1, events);
    events?.push({ type: 'play', player: seat.player, card: card! });
  }

  let best = showingBest(table, playing);
  let depth = 0;
  while (best.length > 1) {
    depth++;
    events?.push({ type: 'war', depth });
    best = playing.length === 2 ? fightDuel(table, best, events) : fightAmongMany(table, best, events);
  }

  const [winner] = best;
  if (winner) {
    const cards = takePot(table, winner);
    events?.push({ type: 'take', player: winner.player, cards, wars: depth });
    if (playing.every((seat) => seat === winner || !hasCards(seat))) {
      table.ending = { winner: winner.player, reason: 'out-of-cards' };
    }
  }

  table.rounds++;
  table.wars += depth;
  table.roundsByDepth[depth] = (table.roundsByDepth[depth] ?? 0) + 1;
  if (table.rounds >= table.rules.maxRounds) {
    table.ending ??= { winner: table.rules.atCap === 'most-cards' ? holdingMost(playing) : null, reason: 'round-cap' };
  }
  if (table.ending) return;
  for (const seat of playing) if (!hasCards(seat)) events?.push({ type: 'out', player: seat.player });
}

const showingBest = (table: Table, seats: readonly Seat[]): Seat[] =>
  bestOf(table.ranking, seats, (seat) => seat.pile.at(-1)!);

/** The player with more cards than any other, if there is one. */
function holdingMost(seats: readonly Seat[]): number | null {
  const [first, second] = seats.toSorted((a, b) => cardsHeld(b) - cardsHeld(a));
  return cardsHeld(first!) > cardsHeld(second!) ? first!.player : null;
}

function lay(table: Table, seat: Seat, count: number, events: Events): Card[] {
  if (seat.hand.length < count) {
    const cards = recycle(seat.discards, table.chance);
    putAtBottom(seat.hand, cards);
    events?.push({ type: 'reshuffle', player: seat.player, cards });
  }
  const cards = takeFromTop(seat.hand, count);
  seat.pile.push(...cards);
  return cards;
}

/** A war in a round that two began. Gives nobody if it cannot be fought, which ends the game. */
function fightDuel(table: Table, tied: readonly Seat[], events: Events): Seat[] {
  const { faceDown, whenShort } = table.rules;
  const needed = whenShort === 'last-card' ? 1 : faceDown + 1;
  const short = tied.filter((seat) => cardsHeld(seat) < needed);
  if (short.length === 0) return fightWar(table, tied, events);
  events?.push({ type: 'short', players: short.map((seat) => seat.player) });
  table.ending = { winner: whenShort === 'draw' ? null : holdingMost(tied), reason: 'short-in-war' };
  return [];
}

/** A war in a round that three or more began. Those with no card drop out of it. */
function fightAmongMany(table: Table, tied: readonly Seat[], events: Events): Seat[] {
  const able = tied.filter(hasCards);
  return able.length > 1 ? fightWar(table, able, events) : [able[0] ?? tied[0]!];
}

function fightWar(table: Table, seats: readonly Seat[], events: Events): Seat[] {
  const laid = seats.map((seat) => {
    const cards = lay(table, seat, Math.min(table.rules.faceDown + 1, cardsHeld(seat)), events);
    return cards.map(
      (card, i) => ({ type: 'lay', player: seat.player, card, faceUp: i === cards.length - 1 }) as const,
    );
  });
  events?.push(...byTurns(laid.map((cards) => cards.slice(0, -1))), ...laid.map((cards) => cards.at(-1)!));
  return showingBest(table, seats);
}

function takePot(table: Table, winner: Seat): Card[] {
  const cards = orderPot(table, winner);
  if (winner.pickup === 'won-pile') discard(winner.discards, cards);
  else putAtBottom(winner.hand, cards);
  for (const seat of table.seats) seat.pile = [];
  return cards;
}
