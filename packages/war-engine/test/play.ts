import { expect } from 'vitest';
import { createGame, playRound } from '../src';

/** Plays on the readable engine, through JSON at every round. */
export function playByRounds(options, afterRound = () => {}) {
  let game = createGame(options);
  const all = [];
  while (!game.result) {
    const next = playRound(JSON.parse(JSON.stringify(game)));
    all.push(...next.events);
    afterRound((game = next.game));
  }
  return { game, events: all };
}

export const ranksOf = (cards) => cards.map((card) => card.rank);

export const code = (value) => expect.objectContaining({ name: 'WarError', code: value });
