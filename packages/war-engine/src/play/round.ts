// A round of the readable engine. It moves the cards and tells the events; rules/decisions.ts says who wins.
import type { Card } from '../cards/card';
import { afterTie, bestOf, cardsInWar, endingAfterRound, stillIn } from '../rules/decisions';
import { askPickup, byTurns, ORDERS } from '../rules/pickups';
import { COINS_PER_ROLL, isHeads, roll, shuffle } from './chance';
import type { WarEvent } from './events';
import type { Seat, Table } from './table';

type Events = WarEvent<number>[] | undefined;

/** Plays one round, its wars included, and sets the table's `ending` if that ends the game. */
export function resolveRound(table: Table, events?: Events): void {
  const { rules, playing } = table;
  tossCoins(table);
  for (const seat of playing) {
    const card = lay(table, seat, events);
    events?.push({ type: 'play', player: seat.player, card });
  }

  let best = showingBest(table, playing);
  let depth = 0;
  while (best.length > 1) {
    depth++;
    events?.push({ type: 'war', depth });
    best = playTie(table, best, events);
  }

  const winner = best[0];
  if (winner) {
    const cards = takePot(table, winner);
    events?.push({ type: 'take', player: winner.player, cards, wars: depth });
    table.playing = stillIn(playing);
    table.ending = endingAfterRound(rules, table.playing, table.rounds + 1 >= rules.maxRounds);
  }

  table.rounds++;
  table.wars += depth;
  table.roundsByDepth[depth] = (table.roundsByDepth[depth] ?? 0) + 1;
  if (table.ending || !events || table.playing === playing) return;
  for (const seat of playing) if (!table.playing.includes(seat)) events.push({ type: 'out', player: seat.player });
}

const faceUp = ({ pile }: Seat): Card => pile[pile.length - 1]!;

const showingBest = (table: Table, seats: readonly Seat[]): Seat[] => bestOf(table.ranking, seats, faceUp);

function lay(table: Table, { player, hand, discards, pile }: Seat, events: Events): Card {
  if (hand.length === 0) {
    const cards = discards.splice(0);
    shuffle(cards, table.chance);
    hand.push(...cards);
    events?.push({ type: 'reshuffle', player, cards });
  }
  const card = hand.shift()!;
  pile.push(card);
  return card;
}

/** Gives those who are best after it; or nobody, if it ends the game. */
function playTie(table: Table, tied: readonly Seat[], events: Events): Seat[] {
  const next = afterTie(table.rules, table.playing, tied);
  switch (next.kind) {
    case 'war':
      return fightWar(table, next.fighters, events);
    case 'unopposed':
      return [next.winner];
    case 'short':
      events?.push({ type: 'short', players: next.short.map((seat) => seat.player) });
      table.ending = next.ending;
      return [];
  }
}

function fightWar(table: Table, seats: readonly Seat[], events: Events): Seat[] {
  const laid = seats.map((seat) => {
    const lays: WarEvent<number>[] = [];
    for (let left = Math.min(cardsInWar(table.rules), seat.held); left > 0; left--) {
      lays.push({ type: 'lay', player: seat.player, card: lay(table, seat, events), faceUp: left === 1 });
    }
    return lays;
  });
  events?.push(...byTurns(laid.map((lays) => lays.slice(0, -1))), ...laid.map((lays) => lays.at(-1)!));
  return showingBest(table, seats);
}

function takePot(table: Table, winner: Seat): Card[] {
  const cards = orderPot(table, winner);
  const target = winner.pickup === 'won-pile' ? winner.discards : winner.hand;
  for (const card of cards) target.push(card);
  for (const { pile } of table.playing) while (pile.length > 0) pile.pop();
  return cards;
}

/** The cards of all the piles, in the order in which the winner picks them up. */
function orderPot(table: Table, { player, pickup }: Seat): Card[] {
  const piles = table.seats.map((seat) => seat.pile);
  const cards = ORDERS[typeof pickup === 'string' ? pickup : 'winner-first'](piles, player - 1, table.ranking.powerOf);
  if (typeof pickup === 'function') return askPickup(pickup, { winner: player, cards, piles });
  return pickup === 'shuffled' ? shufflePot(table, cards) : cards;
}

/** Two cards need only a coin toss. One roll holds the tosses of many rounds, which the kernel applies at once. */
function tossCoins(table: Table): void {
  if (table.rounds % COINS_PER_ROLL === 0 && table.seats.some((seat) => seat.pickup === 'shuffled')) {
    table.coins = roll(table.chance);
  }
}

function shufflePot(table: Table, pot: Card[]): Card[] {
  if (pot.length > 2) shuffle(pot, table.chance);
  else if (isHeads(table.coins, table.rounds % COINS_PER_ROLL)) pot.reverse();
  return pot;
}
