import { findMatches, formatBoard, legalMoves } from '@campus/match3-engine';
import { IS_FULL, sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { boardOf, healthOf, linesOf, swap, withState } from '../../test/built';
import {
  act,
  BOTS,
  chooseMove,
  CLASSIC,
  createBattle,
  mergeTallies,
  previewMove,
  runsReportOf,
  compile,
  tallyBattles,
  withRules,
} from '../index';

/** A battle on a given board. A unit is `'style element'`, with its health after it if that is not full. */
function built({ board, player, computer, turn = 'player', rules = {}, refill, seed = 1 }) {
  const encounter = withRules(CLASSIC, rules);
  const team = (texts, role) =>
    texts.map((text) => {
      const [style, element, health] = text.split(' ');
      const unit = [...compile(encounter).units[role].values()].find(
        (each) => each.style === style && each.element === element,
      );
      return { unit, health: Number(health ?? unit.health) };
    });
  const { battle } = withState(createBattle({ encounter, seed }), {
    player: team(player, 'character'),
    computer: team(computer, 'enemy'),
  });
  return { ...battle, turn, puzzle: boardOf(board, { refill, seed }) };
}

function play(setup, action) {
  const outcome = act(built(setup), action);
  return { ...outcome, healthOf: (side) => healthOf(outcome, side), lines: linesOf(outcome) };
}

const ATLANTIS = ['atlantis fire', 'atlantis ice', 'atlantis nature'];
const FOES = ['atlantis nature', 'atlantis ice', 'atlantis fire'];
const LANE_ONE = { board: 'RRGBGBGBG\nGBRGBGBGB', player: ATLANTIS, computer: FOES };
const INTO_LANE_ONE = swap([1, 2], [0, 2]);

test('Atlantis fire hits Atlantis nature for 116, and the turn passes', () => {
  const { battle, lines, healthOf } = play(LANE_ONE, INTO_LANE_ONE);
  expect(lines).toEqual([
    'You swap the red at row 2, column 3 with the green above it.',
    'C1 Coral Lancer hits E1 Reef Serpent for 116 (double).',
  ]);
  expect([healthOf('computer'), battle.turn]).toEqual([[34, 120, 90], 'computer']);
  expect(previewMove(built(LANE_ONE), INTO_LANE_ONE.move)).toMatchObject([
    { hits: [{ lane: 0, damage: 116, health: 34 }] },
  ]);
});

test('tiles slide up, and new ones enter from below', () => {
  expect(formatBoard(play(LANE_ONE, INTO_LANE_ONE).battle.puzzle.board)).toBe('GBGBGBGBG\n...GBGBGB');
  const { events } = play({ ...LANE_ONE, refill: 'uniform' }, INTO_LANE_ONE);
  expect(events.find(({ event }) => event?.type === 'spawn').event.tiles[0]).toMatchObject({
    from: { row: 2 },
    to: { row: 1 },
  });
});

describe('a match across two lanes', () => {
  const across = { ...LANE_ONE, board: 'GRRBGBGBG\nB.GRBGBGB' };
  const action = swap([1, 3], [0, 3]);

  test('hits each once', () => {
    expect(play(across, action).lines.slice(1, 3)).toEqual([
      'C1 Coral Lancer hits E1 Reef Serpent for 116 (double).',
      'C1 Coral Lancer hits E2 Glacier Kraken for 43 (half).',
    ]);
  });

  test('under per-tile, is multiplied before it is rounded', () => {
    expect(
      previewMove(built({ ...across, rules: { hit: 'per-tile' } }), action.move)[0].hits.map((hit) => hit.damage),
    ).toEqual([231, 43]);
  });
});

test('a dead attacker does nothing', () => {
  const { lines, healthOf } = play({ ...LANE_ONE, player: ATLANTIS.with(0, 'atlantis fire 0') }, INTO_LANE_ONE);
  expect([lines[1], healthOf('computer')]).toEqual([
    'The red match does nothing: no red character is alive.',
    [150, 120, 90],
  ]);
});

test('a hit on a dead target is wasted', () => {
  const { lines, healthOf } = play({ ...LANE_ONE, computer: FOES.with(0, 'atlantis nature 0') }, INTO_LANE_ONE);
  expect([lines[1], healthOf('computer')]).toEqual([
    'A hit by C1 Coral Lancer is wasted: E1 Reef Serpent has already fallen.',
    [0, 120, 90],
  ]);
});

test('living units of one colour add their strengths', () => {
  const player = ['atlantis fire', 'underwild fire', 'valhalla fire 0'];
  expect(play({ ...LANE_ONE, player }, INTO_LANE_ONE).lines[1]).toBe(
    'C1 Coral Lancer and C2 Lantern Fox hit E1 Reef Serpent for 295 (double).',
  );
});

test('the last kill ends the hits, heals everyone, and brings a new wave on the same board with the computer to move', () => {
  const { battle, lines, healthOf } = play(
    {
      board: 'RRGGBRGBG\nBGRRGBRGB',
      player: ['atlantis fire 1', 'atlantis ice 0', 'atlantis nature 20'],
      computer: ['atlantis nature 116', 'atlantis ice 0', 'atlantis fire 0'],
    },
    INTO_LANE_ONE,
  );
  expect(lines.slice(2)).toEqual([
    'E1 Reef Serpent falls.',
    'Wave 1 is cleared! All your characters are back at full health.',
    expect.stringMatching(/^Wave 2: .*, .* and .* arrive\.$/),
  ]);
  expect([battle.wave, battle.turn, healthOf('player')]).toEqual([2, 'computer', [90, 120, 150]]);
  expect(new Set(battle.teams.computer.map(({ unit, health }) => health === unit.health && unit.color)).size).toBe(3);
  expect(formatBoard(battle.puzzle.board)).toBe('B..RBRGBG\n....GBRGB');
});

test('when the last character falls, the battle is lost and over', () => {
  const player = ['atlantis nature 5', 'atlantis ice 0', 'atlantis fire 0'];
  const { battle, lines } = play({ ...LANE_ONE, player, turn: 'computer' }, INTO_LANE_ONE);
  expect(lines.slice(1)).toEqual([
    'E3 Magma Crab hits C1 Kelp Warden for 116 (double).',
    'C1 Kelp Warden falls.',
    'Defeat: all your characters have fallen. You cleared 0 waves.',
  ]);
  expect(() => act(battle, INTO_LANE_ONE)).toThrow('over');
});

test('a board that settles without a move is shuffled', () => {
  const outcomes = Array.from({ length: 40 }, (_, seed) =>
    play({ ...LANE_ONE, board: 'RRGRBGRBG', refill: 'uniform', seed }, swap([0, 2], [0, 3])),
  );
  const shuffled = outcomes.filter(({ lines }) => lines.includes('No move is left, so the board is shuffled.'));
  expect(shuffled.length).toBeGreaterThan(0);
  for (const { battle } of outcomes) {
    expect([findMatches(battle.puzzle.board), legalMoves(battle.puzzle.board).length > 0]).toEqual([[], true]);
  }
});

test('a swap without a match is refused', () => {
  expect(previewMove(built(LANE_ONE), swap([0, 0], [0, 1]).move)).toBeNull();
  expect(() => act(built(LANE_ONE), swap([0, 0], [0, 1]))).toThrow('no match');
});

test.each(BOTS)('%s cannot see the tiles to come', (bot) => {
  for (let seed = 0; seed < 10; seed++) {
    const { battle } = createBattle({ encounter: CLASSIC, seed });
    expect(chooseMove({ ...battle, puzzle: { ...battle.puzzle, random: [1, 2, 3, 4] } }, bot)).toEqual(
      chooseMove(battle, bot),
    );
  }
});

describe('batches', () => {
  const job = { seed: 'batch', bot: 'random', encounter: CLASSIC, maxMoves: 1000 };
  const run = (games, changes) => runsReportOf(CLASSIC, tallyBattles({ ...job, firstIndex: 0, games, ...changes }));

  // A sample would be too rough. The digests of whole games hold these rules meanwhile.
  test.runIf(IS_FULL)('Classic has the figures of independent models', () => {
    const { firstWave, wavesCleared } = run(30_000);
    expect(Math.abs(firstWave.winRate.value - 0.67)).toBeLessThan(0.012);
    expect([firstWave.meanPlayerMoves, wavesCleared.mean]).toEqual([expect.closeTo(2.2, 1), expect.closeTo(0.99, 1)]);
  });

  test('each bot beats the one before', () => {
    const [random, greedy, lookahead] = BOTS.map((bot) => run(sweep(60, 300), { bot }).wavesCleared.mean);
    expect(random < greedy && greedy < lookahead).toBe(true);
  });

  test('tallies add up, and the cap stops a run that cannot be lost', () => {
    const parts = [0, 50].map((firstIndex) => tallyBattles({ ...job, firstIndex, games: 50 }));
    expect(runsReportOf(CLASSIC, mergeTallies(parts))).toEqual(run(100));
    expect(run(5, { maxMoves: 3, encounter: withRules(CLASSIC, { characterHealth: 1000 }) }).capped).toBe(5);
  });
});
