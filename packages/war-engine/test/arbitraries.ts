import fc from 'fast-check';
import { PICKUPS, RULE_TABLE, WHEN_SHORT } from '../src';
import { KERNEL_RULES } from '../src/batch/kernel-codes';

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, rare);
const pickup = fc.constantFrom(...PICKUPS);
const cardsIn = ({ ranks, suits, jokers }) => ranks * suits + jokers;

/** Rules for two players, with none of the optional ones. */
export const anyRules = fc
  .record({
    maxRounds: mostly(fc.integer({ min: 1, max: 2500 }), fc.integer({ min: 1, max: 40 })),
    faceDown: mostly(fc.nat(4), fc.nat(40)),
    pickup,
    whenShort: fc.constantFrom(...WHEN_SHORT),
    ranks: mostly(fc.integer({ min: 1, max: 15 }), fc.integer({ min: 1, max: 249 })),
    suits: mostly(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 80 })),
    jokers: mostly(fc.constant(0), fc.nat(6)),
  })
  .filter((rules) => cardsIn(rules) >= 2 && cardsIn(rules) <= 1040);

const VALUES = {
  switch: () => fc.boolean(),
  choice: ({ choices }) => fc.constantFrom(...choices),
  count: ({ min, max = min + 10 }) => fc.integer({ min, max }),
};

/** Every optional rule of the table, but for the two that must fit the deck and each other. */
const anyOptionalRules = fc.record(
  Object.fromEntries(
    Object.entries(RULE_TABLE)
      .filter(([key, { isOptional }]) => isOptional && key !== 'players' && key !== 'pickups')
      .map(([key, spec]) => [key, VALUES[spec.kind](spec)]),
  ),
);

/** Rules with any of the optional ones too. */
export const anyFurtherRules = fc
  .tuple(
    anyRules,
    fc.oneof(fc.constant(2), mostly(fc.integer({ min: 3, max: 6 }), fc.integer({ min: 7, max: 52 }))),
    // A few pickups go round the table, so that all of them are often fixed ones.
    fc.option(fc.array(pickup, { minLength: 2, maxLength: 3 }), { freq: 2 }),
    anyOptionalRules,
  )
  .map(([rules, wanted, some, further]) => {
    const players = Math.min(wanted, cardsIn(rules));
    const pickups = some ? Array.from({ length: players }, (_, seat) => some[seat % some.length]) : undefined;
    return { ...rules, ...further, players, pickups };
  });

/** Those, without any rule that only the readable engine plays. */
export const anyKernelRules = anyFurtherRules.map((rules) =>
  Object.fromEntries(KERNEL_RULES.map((key) => [key, rules[key]])),
);
