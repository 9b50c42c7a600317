// A game as its callers hold it, and the way from there to a table and back.
import { listed } from '@campus/input';
import { Random, type RandomState } from '@campus/random';
import { readCards, readHoldings, type Hands } from '../cards/hands';
import { checker, WarError } from '../errors';
import type { Rules } from '../rules/rule-table';
import { readRules } from '../rules/rules';
import { LANES } from './chance';
import { findCycle } from './endless';
import type { Result } from './events';
import { createTable, handsOf, type Table } from './table';

/** A game between rounds, as plain JSON: it can be saved, posted to a worker and played on. */
export interface Game<out N extends number = 2> {
  /** The house rules, resolved. */
  readonly rules: Rules<N>;
  /** The hands as they were before the first round. */
  readonly dealt: Hands<N>;
  /** The hands now, top card first. */
  readonly hands: Hands<N>;
  /** The discard piles, which only `won-pile` uses. */
  readonly discards: Hands<N>;
  /** What each player left on the table, if the last round broke off in a war. */
  readonly piles: Hands<N>;
  /** Rounds played so far. */
  readonly rounds: number;
  /** Wars so far. */
  readonly wars: number;
  /** The state of the generators. */
  readonly random: readonly RandomState[];
  /** Coin tosses that `shuffled` has drawn ahead. */
  readonly coins: readonly number[];
  /** Null until the game is over. */
  readonly result: Result<N> | null;
}

export function resultOf(table: Table): Result<number> | null {
  return table.ending && { ...table.ending, rounds: table.rounds, wars: table.wars, cycle: findCycle(table) };
}

export function toGame(table: Table): Game<number> {
  const { rules, dealt, seats, rounds, wars, coins } = table;
  return {
    rules,
    dealt,
    hands: handsOf(table),
    discards: seats.map((seat) => seat.discards),
    piles: seats.map((seat) => seat.pile),
    rounds,
    wars,
    random: table.chance.map((lane) => lane.state),
    coins,
    result: resultOf(table),
  };
}

/** Checks a game that is to be played on. */
export function readGame(value: unknown): Table {
  const check = checker('invalid-game');
  const game = check.record('The game', value);
  if (game.result) throw new WarError('game-over', 'The game is over: check game.result before playing on.');

  const given = check.record('game.rules', game.rules);
  const dealt = readHoldings(game.dealt);
  const rules = readRules(given, dealt.length);
  const chance = check
    .list('game.random', game.random, LANES)
    .map((lane) => new Random(check.randomState('game.random', lane)));
  const forEach = (name: string, lists: unknown): Hands<number> =>
    check.list(name, lists, dealt.length).map((cards) => readCards(name, cards));
  const position = { hands: forEach('game.hands', game.hands), discards: forEach('game.discards', game.discards) };
  const table = createTable(rules, position, chance, dealt);
  table.rounds = check.integer('game.rounds', game.rounds, 0, rules.maxRounds - 1);
  table.wars = check.integer('game.wars', game.wars, 0);
  table.coins = check
    .list('game.coins', game.coins)
    .map((number) => check.integer('game.coins', number, 0, 2 ** 16 - 1));

  const held = table.seats.map(({ held }) => held);
  const missing = dealt.reduce((sum, hand, i) => sum + hand.length - held[i]!, 0);
  if (table.playing.length < 2 || missing !== 0) {
    check.fail(`The players hold ${listed(held.map(String), 'and')} cards, which no round of this deal can leave.`);
  }
  return table;
}
