import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { breaksOf } from './breaks';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const LIBRARIES = { war: 'war-engine', match3: 'match3-engine', units: 'unit-factory' };

test.each(Object.values(LIBRARIES))('@campus/%s has all of its released API', (name) => {
  for (const folder of ['released', 'released/2']) {
    expect(breaksOf(read(`${folder}/${name}.d.ts`), read(`../packages/${name}/dist/index.d.ts`))).toEqual([]);
  }
});

function breaksAfter(library, from, to) {
  const released = read(`released/${LIBRARIES[library]}.d.ts`);
  expect(released).toContain(from);
  return breaksOf(released, released.replace(from, to));
}

test.each([
  ['war', '  countDeals,\n', '', 'countDeals is gone'],
  ['war', '  type Cycle,\n', '', 'Cycle is gone'],
  ['war', 'readonly period: number;', '', 'Cycle.period is gone'],
  ['war', 'readonly cycles?: boolean | undefined;', '', 'simulate(options).cycles is gone'],
  ['war', 'readonly cycles?:', 'readonly cycles:', 'simulate(options).cycles is now required'],
  ['war', 'jokers: number;', 'jokers: number; aceLow: boolean;', 'playRound(game).rules.aceLow is now required'],
  ['war', 'Seed = string | number', 'Seed = string', 'simulate(options).seed can no longer be number'],
  ['war', ' | "game-over"', '', 'WarErrorCode can no longer be "game-over"'],
  ['war', 'resolveRules(rules?:', 'resolveRules(rules:', 'resolveRules needs more arguments'],
  ['war', 'Iterable<string>', 'Iterable<number>', 'transcript()[] can no longer be string'],
  ['war', 'string): Card[]', 'string): readonly Card[]', 'parseCards() differs in being read-only'],
  [
    'war',
    'readonly period:',
    'readonly period?:',
    'playGame().cycle.period was number, and may now be number | undefined',
  ],
  ['match3', ' | "create"', '', 'BoardEvent.type can no longer be "create"'],
  ['match3', '"fall" | "spawn";', '"spawn" } | { readonly type: "fall";', 'BoardEvent.tiles is gone'],
  ['match3', 'fork(seed: Seed): Simulator;', '', 'Simulator.fork is gone'],
  ['match3', ', onStep?: StepListener', '', 'Simulator.play(onStep) is gone'],
  ['match3', ', blasts: readonly Blast[]) =>', ') =>', 'StepListener(blasts) is gone'],
  ['match3', 'readonly code: Match3ErrorCode;', '', 'Match3Error.code is gone'],
  [
    'units',
    'role: Side, element: Element',
    'role: Side, element: "ice"',
    'createUnit(element) can no longer be "fire"',
  ],
])('%s: %j to %j is a break', (library, from, to, expected) => {
  expect(breaksAfter(library, from, to)).toContain(expected);
});

test("a type may be made generic in its keys, and is then held to its parameter's default", () => {
  const released = 'interface Names { of: Record<"ice" | "fire", string> }\nexport { type Names };';
  const generic = (keys) =>
    `interface Names<Key extends string = ${keys}> { of: Record<Key, string> }\nexport { type Names };`;
  expect(breaksOf(released, generic('"ice" | "fire"'))).toEqual([]);
  expect(breaksOf(released, generic('"ice"'))).toEqual(['Names.of.fire is gone']);
});

test('a parameter with no default is told by its name', () => {
  const pair = (first) => `interface Pair<A, B> { first: ${first}; second: B }\nexport { type Pair };`;
  expect(breaksOf(pair('A'), pair('A'))).toEqual([]);
  expect(breaksOf(pair('A'), pair('B'))).toContain('Pair.first can no longer be A');
});

test.each([
  ['war', '"won-pile"', '"won-pile", "as-laid"'],
  ['war', 'jokers: number;', 'jokers: number; aceLow?: boolean;'],
  ['war', 'interface GameRecord extends Omit<Result, "cycle"> {', '$& readonly note: string;'],
  ['war', 'parseDeal(text: string)', 'parseDeal(text: string, options?: object)'],
  ['war', 'type Player = 1 | 2', 'type Player<Seat = 1 | 2> = Seat'],
  ['match3', '"fall" | "spawn";', '"spawn"; readonly tiles: readonly Moved[] } | { readonly type: "fall";'],
  ['match3', 'type BoardEvent = ', 'type BoardEvent = { readonly type: "slide" } | '],
])('%s: %j to %j is none', (library, from, to) => expect(breaksAfter(library, from, to)).toEqual([]));
