// Each function has two signatures: one for any number of players, and a plain one for two, which is what `map` and
// `ReturnType` see.
import { playOnKernel } from './batch/kernel-engine';
import { playToEnd } from './play/endless';
import type { Result, WarEvent } from './play/events';
import { readGame, resultOf, toGame, type Game } from './play/game-state';
import { resolveRound } from './play/round';
import { readSetup, setUpTable, type GameOptions } from './play/setup';
import type { Pickup, PickupFunction } from './rules/pickups';

/** Deals a game, or sets it up from given hands. */
export function createGame<N extends number = 2>(options: GameOptions<N, Pickup | PickupFunction>): Game<N>;
/** Deals a game of two. */
export function createGame(options: GameOptions): Game;
export function createGame(options: unknown): Game<number> {
  return toGame(setUpTable(readSetup(options)));
}

/** Plays one round, its wars included. The given game stays as it was. */
export function playRound<N extends number = 2>(game: Game<N>): { game: Game<N>; events: WarEvent<N>[] };
/** Plays one round of a game of two. */
export function playRound(game: Game): { game: Game; events: WarEvent[] };
export function playRound(game: unknown): { game: Game<number>; events: WarEvent<number>[] } {
  const table = readGame(game);
  const events: WarEvent<number>[] = [];
  resolveRound(table, events);
  const next = toGame(table);
  if (next.result) events.push({ type: 'end', result: next.result });
  return { game: next, events };
}

/** Plays a whole game. An endless one takes no longer for a higher cap, once its cycle has been found. */
export function playGame<N extends number = 2>(options: GameOptions<N, Pickup | PickupFunction>): Result<N>;
/** Plays a whole game of two. */
export function playGame(options: GameOptions): Result;
export function playGame(options: unknown): Result<number> {
  const setup = readSetup(options);
  const result = playOnKernel(setup);
  if (result) return result;
  const table = setUpTable(setup);
  playToEnd(table);
  return resultOf(table)!;
}
