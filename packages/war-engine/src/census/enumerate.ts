import { grouped } from '@campus/input';
import { CAPPED } from '../batch/engine';
import { playBlocks, type Engine } from '../batch/play-blocks';
import { checker } from '../errors';
import { LIMITS } from '../limits';
import { countOrders, firstDealing } from '../play/orders';
import { isFixedPickup } from '../rules/pickups';
import type { Rules } from '../rules/rule-table';
import { pickupsOf, playersOf, readRules } from '../rules/rules';
import { toCensus, type Census, type Counts } from './census';

/** What decides a census. */
export interface EnumerateOptions<N extends number = 2> {
  /** House rules, with a small deck and fixed pickups. `maxRounds` and `atCap` play no part. */
  readonly rules?: Partial<Rules<N>> | undefined;
  /** The number of the first deal, for splitting the work. The default is 0. */
  readonly firstIndex?: number | undefined;
  /** How many games to play, one for each deal. The default is all from `firstIndex` on. */
  readonly games?: number | undefined;
  /** Both engines give the same census. */
  readonly engine?: Engine | undefined;
}

/** How many distinct deals `enumerate` would play. Rules that it cannot take are refused. */
export function countDeals(options: Pick<EnumerateOptions<number>, 'rules'>): number {
  checker('invalid-option').record('the options', options, ['rules']);
  const resolved = readRules(options.rules);
  const unfixed = pickupsOf(resolved).find((pickup) => !isFixedPickup(pickup));
  if (unfixed) {
    const name = typeof unfixed === 'string' ? `the pickup ${unfixed}` : 'a pickup that is a function,';
    checker('invalid-rule').fail(
      `Under ${name} a deal does not decide the game, so deals cannot be enumerated. Use a fixed pickup.`,
    );
  }
  const orders = countOrders(firstDealing(resolved).cards);
  if (orders > LIMITS.games) {
    const digits = String(orders);
    checker('too-many-deals').fail(
      `This deck has about ${digits[0]}.${digits[1]}e${digits.length - 1} deals, but the limit is ${grouped(LIMITS.games)}. Use fewer ranks or suits.`,
    );
  }
  return Number(orders);
}

/** Plays every distinct order of a deck's ranks on this thread, each to its end or to a proven cycle. */
export function enumerate<N extends number = 2>(options: EnumerateOptions<N>): Census<N>;
/** Plays every distinct deal to two players. */
export function enumerate(options: EnumerateOptions): Census;
export function enumerate(options: EnumerateOptions<number>): Census<number> {
  const check = checker('invalid-option');
  check.record('the options', options, ['rules', 'firstIndex', 'games', 'engine']);
  const rules = { ...readRules(options.rules), maxRounds: LIMITS.rounds };
  const deals = countDeals({ rules });
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, deals - 1);
  const range = {
    firstIndex,
    games: check.integer('games', options.games ?? deals - firstIndex, 1, deals - firstIndex),
  };

  const batch = { rules, dealing: firstDealing(rules), seed: null, cycles: false };
  const split = Array<number>(playersOf(rules) + 1).fill(0);
  let endlessGames = 0;
  let firstEndless: number | null = null;
  let roundsSum = 0n;
  let longest: Counts['longest'] = null;
  playBlocks(batch, range, options.engine, ({ winners, reasons, rounds, endless }, blockStart) => {
    let sum = 0;
    for (let row = 0; row < winners.length; row++) {
      if (reasons[row] === CAPPED) {
        if (!endless[row]) {
          check.fail(`Deal ${blockStart + row} neither ends nor repeats within ${grouped(LIMITS.rounds)} rounds.`);
        }
        if (endlessGames++ === 0) firstEndless = blockStart + row;
        continue;
      }
      split[winners[row]!]!++;
      sum += rounds[row]!;
      if (rounds[row]! > (longest?.rounds ?? 0)) longest = { rounds: rounds[row]!, dealIndex: blockStart + row };
    }
    roundsSum += BigInt(sum);
  });
  return toCensus(rules, { ranges: [range], split, endless: endlessGames, firstEndless, roundsSum, longest });
}
