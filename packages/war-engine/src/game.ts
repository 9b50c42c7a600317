import { Random, type RandomState } from '@campus/random';
import { LANES } from './chance';
import { findCycle, playToEnd } from './endless';
import { checker, WarError } from './errors';
import type { Result, WarEvent } from './events';
import type { Hands } from './hand';
import { resolveRound } from './round';
import { resolveRules, type Rules } from './rules';
import { readCards, readHands, setUpTable, type GameOptions } from './setup';
import { cardsHeld, createTable, handsOf, type Table } from './table';

/** A game between rounds, as plain JSON: it can be saved, posted to a worker and played on. */
export interface Game {
  /** All the house rules, defaults included. */
  readonly rules: Rules;
  /** The hands as they were before the first round. */
  readonly dealt: Hands;
  /** The hands now, top card first. */
  readonly hands: Hands;
  /** The discard piles, which only `won-pile` uses. */
  readonly discards: Hands;
  /** What each player left on the table, if the last round broke off in a war. */
  readonly piles: Hands;
  /** Rounds played so far. */
  readonly rounds: number;
  /** Wars so far. */
  readonly wars: number;
  /** The state of the generators. */
  readonly random: readonly RandomState[];
  /** Coin tosses that `shuffled` has drawn ahead. */
  readonly coins: readonly number[];
  /** Null until the game is over. */
  readonly result: Result | null;
}

/** Deals a game, or sets it up from given hands. */
export function createGame(options: GameOptions): Game {
  return toGame(setUpTable(options));
}

/** Plays one round, its wars included. The given game stays as it was. */
export function playRound(game: Game): { game: Game; events: WarEvent[] } {
  const table = toTable(game);
  const events: WarEvent[] = [];
  resolveRound(table, events);
  const next = toGame(table);
  if (next.result) events.push({ type: 'end', result: next.result });
  return { game: next, events };
}

/** Plays a whole game. An endless one takes no longer for a higher cap, once its cycle has been found. */
export function playGame(options: GameOptions): Result {
  const table = setUpTable(options);
  playToEnd(table);
  return resultOf(table)!;
}

function resultOf(table: Table): Result | null {
  return table.ending && { ...table.ending, rounds: table.rounds, wars: table.wars, cycle: findCycle(table) };
}

function toGame(table: Table): Game {
  const { rules, dealt, seats, rounds, wars, coins } = table;
  return {
    rules,
    dealt,
    hands: handsOf(table),
    discards: [seats[0].discards, seats[1].discards],
    piles: [seats[0].pile, seats[1].pile],
    rounds,
    wars,
    random: table.chance.map((lane) => lane.state),
    coins,
    result: resultOf(table),
  };
}

function toTable(game: Game): Table {
  const check = checker('invalid-game');
  check.record('The game', game);
  if (game.result) throw new WarError('game-over', 'The game is over: check game.result before playing a round.');
  const pair = (name: string, value: unknown): Hands => {
    const [first, second] = check.list(name, value, 2);
    return [readCards(name, first), readCards(name, second)];
  };

  const rules = resolveRules(check.record('game.rules', game.rules));
  const chance = check
    .list('game.random', game.random, LANES)
    .map((lane) => new Random(check.randomState('game.random', lane)));
  const table = createTable(rules, readHands(game.dealt), chance, pair('game.hands', game.hands));
  pair('game.discards', game.discards).forEach((cards, i) => table.seats[i]!.discards.push(...cards));
  table.rounds = check.integer('game.rounds', game.rounds, 0, rules.maxRounds - 1);
  table.wars = check.integer('game.wars', game.wars, 0);
  table.coins = check
    .list('game.coins', game.coins)
    .map((number) => check.integer('game.coins', number, 0, 2 ** 16 - 1));

  const [first, second] = table.seats.map(cardsHeld);
  if (!first || !second || first + second !== table.dealt[0].length + table.dealt[1].length) {
    check.fail(`The players hold ${first} and ${second} cards, which no round of this deal can leave.`);
  }
  return table;
}
