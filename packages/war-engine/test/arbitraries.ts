import fc from 'fast-check';
import { PICKUPS, WHEN_SHORT } from '../src';

const mostly = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, rare);

export const anyRules = fc
  .record({
    maxRounds: mostly(fc.integer({ min: 1, max: 2500 }), fc.integer({ min: 1, max: 40 })),
    faceDown: mostly(fc.nat(4), fc.nat(40)),
    pickup: fc.constantFrom(...PICKUPS),
    whenShort: fc.constantFrom(...WHEN_SHORT),
    ranks: mostly(fc.integer({ min: 1, max: 15 }), fc.integer({ min: 1, max: 249 })),
    suits: mostly(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 80 })),
    jokers: mostly(fc.constant(0), fc.nat(6)),
  })
  .filter(({ ranks, suits, jokers }) => ranks * suits + jokers >= 2 && ranks * suits + jokers <= 1040);
