import { formatCard } from './cards/card';
import { checker } from './errors';
import type { WarEvent } from './play/events';
import { resolveRound } from './play/round';
import { readSetup, setUpTable, type GameOptions } from './play/setup';
import type { Table } from './play/table';
import type { Pickup, PickupFunction } from './rules/pickups';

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
