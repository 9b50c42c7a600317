import type { Card } from './card';
import { discard, recycle } from './discard-pile';
import type { WarEvent } from './events';
import { putAtBottom, takeTop } from './hand';
import { byTurns, orderPot, tossCoins } from './pickup';
import { bestOf, holdingMost } from './ranking';
import { cardsForWar } from './rules/rules';
import { cardsHeld, hasCards, type Seat, type Table } from './table';

type Events = WarEvent<number>[] | undefined;

/** Plays one round, its wars included, and sets the table's `ending` if that ends the game. */
export function resolveRound(table: Table, events?: Events): void {
  const { playing } = table;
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
    best = playing.length === 2 ? fightDuel(table, best, events) : fightAmongMany(table, best, events);
  }

  const winner = best[0];
  if (winner) {
    const cards = takePot(table, winner);
    events?.push({ type: 'take', player: winner.player, cards, wars: depth });
    if (!playing.every(hasCards)) table.playing = playing.filter(hasCards);
    if (table.playing.length === 1) table.ending = { winner: winner.player, reason: 'out-of-cards' };
  }

  table.rounds++;
  table.wars += depth;
  table.roundsByDepth[depth] = (table.roundsByDepth[depth] ?? 0) + 1;
  if (table.rounds >= table.rules.maxRounds) {
    table.ending ??= {
      winner: table.rules.atCap === 'most-cards' ? holdingMost(playing, cardsHeld) : null,
      reason: 'round-cap',
    };
  }
  if (table.ending || !events) return;
  for (const seat of playing) if (!hasCards(seat)) events.push({ type: 'out', player: seat.player });
}

const faceUp = ({ pile }: Seat): Card => pile[pile.length - 1]!;

const showingBest = (table: Table, seats: readonly Seat[]): Seat[] => bestOf(table.ranking, seats, faceUp);

function lay(table: Table, seat: Seat, events: Events): Card {
  if (seat.hand.length === 0) {
    const cards = recycle(seat.discards, table.chance);
    putAtBottom(seat.hand, cards);
    events?.push({ type: 'reshuffle', player: seat.player, cards });
  }
  const card = takeTop(seat.hand);
  seat.pile.push(card);
  return card;
}

/** A war in a round that two began. Gives nobody if it cannot be fought, which ends the game. */
function fightDuel(table: Table, tied: readonly Seat[], events: Events): Seat[] {
  const { whenShort } = table.rules;
  const needed = cardsForWar(table.rules);
  const short = tied.filter((seat) => cardsHeld(seat) < needed);
  if (short.length === 0) return fightWar(table, tied, events);
  events?.push({ type: 'short', players: short.map((seat) => seat.player) });
  table.ending = { winner: whenShort === 'draw' ? null : holdingMost(tied, cardsHeld), reason: 'short-in-war' };
  return [];
}

/** A war in a round that three or more began. Those with no card drop out of it. */
function fightAmongMany(table: Table, tied: readonly Seat[], events: Events): Seat[] {
  const able = tied.filter(hasCards);
  return able.length > 1 ? fightWar(table, able, events) : [able[0] ?? tied[0]!];
}

function fightWar(table: Table, seats: readonly Seat[], events: Events): Seat[] {
  const laid = seats.map((seat) => {
    const lays: WarEvent<number>[] = [];
    for (let left = Math.min(table.rules.faceDown + 1, cardsHeld(seat)); left > 0; left--) {
      lays.push({ type: 'lay', player: seat.player, card: lay(table, seat, events), faceUp: left === 1 });
    }
    return lays;
  });
  events?.push(...byTurns(laid.map((lays) => lays.slice(0, -1))), ...laid.map((lays) => lays.at(-1)!));
  return showingBest(table, seats);
}

function takePot(table: Table, winner: Seat): Card[] {
  const cards = orderPot(table, winner);
  if (winner.pickup === 'won-pile') discard(winner.discards, cards);
  else putAtBottom(winner.hand, cards);
  for (const { pile } of table.playing) while (pile.length > 0) pile.pop();
  return cards;
}
