import { describe, expect, test } from 'vitest';
import { linesOf, movesIn, redsIn, staged, use } from '../../../test/built';
import { entering, viaJson, FIRST } from '../../../test/expeditions';
import { advance, charmOf, conditionLabels, readBattle, readExpedition, STAGES } from '../../index';

const charm = (id) => ({ name: charmOf(FIRST, id).name, rules: charmOf(FIRST, id).rules });

/** Ann is red and has Foxfire. Ben is green, so he does half damage to the red Imp. */
const holding = (ids, fields = {}, state = {}) =>
  staged({
    characters: [{ ability: 'Foxfire' }, { ability: 'Prism Dust' }, { ability: 'Coral Thrust' }],
    fields: { charms: ids.map(charm), ...fields },
    ...state,
  });

const firesIn = ({ events }) => events.flatMap(({ cause, hits }) => (cause === 'The fire' ? hits[0].damage : []));

/** What the fire does after each of the player's next moves. */
const firesOver = (start, turns) =>
  movesIn(start, 1, 2 * turns - 1)
    .filter((_, i) => i % 2 === 0)
    .map(firesIn);

const burn = (amount, lane, tiles) => ({ kind: 'burning', amount, source: { lane, tiles } });

describe.each([
  ['side-by-side', [[70, 60], [70, 60], [70], []], [[60, 120], [120], []], [[90, 60], [90, 60], [90], []]],
  ['merged', [[70], [70], [70], []], [[120], [120], []], [[90], [90], [90], []]],
])('burns that are %s', (burns, afterFoxfire, ofTwoUsers, besideStronger) => {
  test('Tinderbox after Foxfire', () => {
    expect(firesOver(use(holding(['tinderbox'], { burns }), 0, 0), 4)).toEqual(afterFoxfire);
  });

  test("Cy's Tinderbox on a fire of Ann's", () => {
    const start = holding(['tinderbox'], { burns }, { computer: [{ conditions: [burn(1, 0, 6)] }] });
    expect(firesOver(use(start, 2, 0), 3)).toEqual(ofTwoUsers);
  });

  test('Live Coal on a stronger and longer fire', () => {
    const lit = redsIn(holding(['live-coal'], { burns }, { computer: [{ conditions: [burn(3, 0, 9)] }] }), 0);
    const quiet = { battle: { ...redsIn(lit, 1).battle, encounter: holding([], { burns }).battle.encounter } };
    expect([firesIn(lit), ...firesOver(quiet, 3)]).toEqual(besideStronger);
  });
});

test('every stage, and a stage file that does not say, has them side by side', () => {
  const encounters = [staged().battle.encounter, ...STAGES.map(({ encounter }) => encounter)];
  expect(new Set(encounters.map(({ burns }) => burns))).toEqual(new Set(['side-by-side']));
});

test('a card shows them as one, with the longest time and their number', () => {
  const conditions = [burn(1, 0, 6), { kind: 'enraged', amount: 1 }, burn(3, 1, 2), { kind: 'shielded', amount: 216 }];
  expect(conditionLabels({ conditions })).toEqual([
    { kind: 'burning', label: 'Burning 3 ×2', figure: '3 ×2' },
    { kind: 'enraged', label: 'Enraged', figure: '' },
    { kind: 'shielded', label: 'Shield 216', figure: '216' },
  ]);
});

test('a unit takes 1,000 at a time, and the log tells of no more', () => {
  const conditions = Array(999).fill(burn(1, 0, 1));
  const outcome = use(holding(['tinderbox'], {}, { computer: [{ conditions }] }), 0, 0);
  expect(linesOf(outcome)).toEqual(['C1 Ann uses Foxfire.', 'E1 Imp burns for 3 moves.']);
  expect(readBattle(viaJson(outcome.battle)).teams.computer[0].conditions).toEqual([...conditions, burn(3, 0, 7)]);
});

describe('what was stored with no word of burns', () => {
  const unstated = (value) => JSON.parse(JSON.stringify(value, (key, each) => (key === 'burns' ? undefined : each)));
  const rulesIn = ({ burns, bout, battle }) => [burns, bout.burns, battle.encounter.burns];

  test('a battle goes on with them merged', () => {
    const { battle } = holding(['tinderbox']);
    const firesOf = (stored) => firesOver(use({ battle: readBattle(stored) }, 0, 0), 1);
    expect([viaJson(battle), unstated(battle)].map(firesOf)).toEqual([[[70, 60]], [[70]]]);
  });

  test('a run keeps them merged, in its battle and in those to come', () => {
    const run = entering('battle', 'reef-patrol', { burns: 'side-by-side' });
    const onMap = { ...run, path: [], bout: null, battle: null };
    const enter = (stored) => advance(readExpedition(stored), { type: 'go', site: 0 }).expedition;
    expect([readExpedition(unstated(run)), enter(unstated(onMap)), enter(viaJson(onMap))].map(rulesIn)).toEqual(
      ['merged', 'merged', 'side-by-side'].map((rule) => Array(3).fill(rule)),
    );
  });
});
