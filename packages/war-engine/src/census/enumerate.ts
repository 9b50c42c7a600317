import { grouped } from '@campus/input';
import { playBlocks, type Engine } from '../batch/play-blocks';
import { createDeck } from '../deck';
import { checker } from '../errors';
import { END_REASONS } from '../events';
import { isRandomPickup, LIMITS, resolveRules, type Rules } from '../rules';
import { toCensus, type Census, type Counts } from './census';
import { countOrders } from './orders';

/** What decides a census. */
export interface EnumerateOptions {
  /** House rules, with a small deck and a fixed pickup. `maxRounds` plays no part. */
  readonly rules?: Partial<Rules> | undefined;
  /** The number of the first deal, for splitting the work. The default is 0. */
  readonly firstIndex?: number | undefined;
  /** How many games to play, one for each deal. The default is all from `firstIndex` on. */
  readonly games?: number | undefined;
  /** Both engines give the same census. */
  readonly engine?: Engine | undefined;
}

const CAPPED = END_REASONS.indexOf('round-cap');

/** How many distinct deals `enumerate` would play. Rules that it cannot take are refused. */
export function countDeals(options: Pick<EnumerateOptions, 'rules'>): number {
  checker('invalid-option').record('the options', options, ['rules']);
  const resolved = resolveRules(options.rules);
  if (isRandomPickup(resolved.pickup)) {
    checker('invalid-rule').fail(
      `Under the pickup ${resolved.pickup} a deal does not decide the game, so deals cannot be enumerated. Use a fixed pickup.`,
    );
  }
  const orders = countOrders(createDeck(resolved));
  if (orders > LIMITS.games) {
    const digits = String(orders);
    checker('too-many-deals').fail(
      `This deck has about ${digits[0]}.${digits[1]}e${digits.length - 1} deals, but the limit is ${grouped(LIMITS.games)}. Use fewer ranks or suits.`,
    );
  }
  return Number(orders);
}

/** Plays every distinct order of a deck's ranks on this thread, each to its end or to a proven cycle. */
export function enumerate(options: EnumerateOptions): Census {
  const check = checker('invalid-option');
  check.record('the options', options, ['rules', 'firstIndex', 'games', 'engine']);
  const rules = { ...resolveRules(options.rules), maxRounds: LIMITS.rounds };
  const deals = countDeals({ rules });
  const firstIndex = check.integer('firstIndex', options.firstIndex ?? 0, 0, deals - 1);
  const range = {
    firstIndex,
    games: check.integer('games', options.games ?? deals - firstIndex, 1, deals - firstIndex),
  };

  const outcomes: [number, number, number, number] = [0, 0, 0, 0];
  let roundsSum = 0n;
  let longest: Counts['longest'] = null;
  playBlocks(
    { rules, cycles: false, deals: 'in-order' },
    range,
    options.engine,
    ({ winners, reasons, rounds, endless }, blockStart) => {
      let sum = 0;
      for (let row = 0; row < winners.length; row++) {
        if (reasons[row] === CAPPED) {
          if (!endless[row]) {
            check.fail(`Deal ${blockStart + row} neither ends nor repeats within ${grouped(LIMITS.rounds)} rounds.`);
          }
          outcomes[3]++;
          continue;
        }
        outcomes[winners[row]!]!++;
        sum += rounds[row]!;
        if (rounds[row]! > (longest?.rounds ?? 0)) longest = { rounds: rounds[row]!, dealIndex: blockStart + row };
      }
      roundsSum += BigInt(sum);
    },
  );
  return toCensus(rules, { ranges: [range], outcomes, roundsSum, longest });
}
