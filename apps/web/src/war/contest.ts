// Who was up against whom in a round, as its events tell it.
import type { Card, WarEvent } from '@campus/war-engine';

type Events = readonly WarEvent<number>[];

export interface Contest {
  /** The face-up cards by player: those that opened the round, and then those of each war. */
  readonly showings: readonly ReadonlyMap<number, Card>[];
  /** Those whose tie began the first war. */
  readonly tied: readonly number[];
  /** Those who tied, and neither laid a card for the war nor took the pot. */
  readonly droppedOut: readonly number[];
}

export const warsIn = (events: Events): number => events.filter(({ type }) => type === 'war').length;

export const takerOf = (events: Events): number | undefined => events.find((event) => event.type === 'take')?.player;

export function contestOf(events: Events): Contest {
  const showings = [new Map<number, Card>()];
  for (const event of events) {
    if (event.type === 'war') showings.push(new Map());
    if (event.type === 'play' || (event.type === 'lay' && event.faceUp)) showings.at(-1)!.set(event.player, event.card);
  }

  // The taker was in every tie. A round that has none broke off between its only two players.
  const taker = takerOf(events);
  const ties = showings
    .slice(0, -1)
    .map((shown) => [...shown.keys()].filter((player) => !taker || shown.get(player)!.rank === shown.get(taker)!.rank));
  const droppedOut = ties.flatMap((tied, war) =>
    tied.filter((player) => taker && player !== taker && !showings[war + 1]!.has(player)),
  );
  return { showings, tied: ties[0] ?? [], droppedOut };
}
