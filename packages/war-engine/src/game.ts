// One game: round by round, whole, or as a transcript. Where a function has two signatures, one is for any number of
// players, and the plain one for two is what `map` and `ReturnType` see.
import { playOnKernel } from './batch/kernel-engine';
import { formatCard } from './cards/card';
import { checker } from './errors';
import { playToEnd } from './play/endless';
import type { Result, WarEvent } from './play/events';
import { readGame, resultOf, toGame, type Game } from './play/game-state';
import { resolveRound } from './play/round';
import { readSetup, setUpTable, type GameOptions } from './play/setup';
import type { Table } from './play/table';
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

/** A whole game as lines of text, without line ends. Lines are made on demand, so any game fits in memory. */
export function transcript(options: GameOptions<number, Pickup | PickupFunction>): Iterable<string> {
  // Bad options are refused now, and not at the first line.
  const setup = readSetup(options);
  return { [Symbol.iterator]: () => lines(setUpTable(setup)) };
}

function* lines(table: Table): Generator<string> {
  while (!table.ending) {
    const events: WarEvent<number>[] = [];
    resolveRound(table, events);
    yield* events.flatMap(formatEvent);
  }
  yield* formatEvent({ type: 'end', result: { ...table.ending, rounds: table.rounds, wars: table.wars, cycle: null } });
}

/** The transcript's lines for one event of `playRound`. */
export function formatEvent(event: WarEvent<number>): string[] {
  switch (event?.type) {
    case 'play':
      return [`player ${event.player} plays Card is ${formatCard(event.card)}`];
    case 'war':
      return ['war'];
    case 'lay':
      return [`war card for player${event.player} Card is ${event.faceUp ? formatCard(event.card) : 'xx'}`];
    case 'reshuffle':
      return [];
    case 'take':
      return [`player ${event.player} wins the ${event.wars > 0 ? 'war round' : 'round'}`];
    case 'short':
      return event.players.length > 1
        ? ['neither player has enough cards for the war']
        : [`player ${event.players[0]} does not have enough cards for the war`];
    case 'out':
      return [`player ${event.player} is out`];
    case 'end': {
      const { winner, reason, rounds } = event.result;
      const limit = reason === 'round-cap' ? [`round limit of ${rounds} reached`] : [];
      return [...limit, 'game over', winner ? `player ${winner} wins the game` : 'the game is a draw'];
    }
    default:
      return checker('invalid-option').fail('formatEvent takes one of the events that playRound gives.');
  }
}
