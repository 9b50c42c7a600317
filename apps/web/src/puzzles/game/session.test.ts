import { chooseMove } from '@campus/battle';
import { isLegalMove } from '@campus/match3-engine';
import { beforeEach, expect, test, vi } from 'vitest';
import { findRun } from '../../../test/battles';
import { newGame } from './game';
import { Session } from './session.svelte';

const run = findRun(({ turns }) => turns.length > 2);
const [{ move, battle: answered, lines }] = run.turns;

function open() {
  const saved = [];
  const session = new Session(newGame(String(run.seed)), { isCurrent: () => true, save: (game) => saved.push(game) });
  return { session, saved };
}

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));

test('a move is saved before it is shown, and the computer answers it', async () => {
  const { session, saved } = open();
  session.swap(move);
  expect([saved.length, session.scene.battle.moves, session.swap(move)]).toEqual([1, 0, false]);
  await vi.runAllTimersAsync();
  expect([saved.length, saved[1].battle, session.scene.battle, session.isPlayersTurn]).toEqual([
    2,
    answered,
    answered,
    true,
  ]);
  expect(session.scene.log.map(({ text }) => text)).toEqual(lines);
});

test('a hint and a swap with no match are told, and save nothing', async () => {
  const { session, saved } = open();
  const swaps = [0, 1, 2, 3, 4, 5].map((row) => ({ from: { row, col: 0 }, to: { row, col: 1 } }));
  expect(session.swap(swaps.find((each) => !isLegalMove(run.first.puzzle.board, each)))).toBe(false);
  await vi.runAllTimersAsync();
  void session.showHint();
  await vi.runAllTimersAsync();
  expect([saved, session.hint]).toEqual([[], chooseMove(run.first, 'lookahead')]);
  expect(session.scene.log.slice(1).map(({ text }) => text.slice(0, 9))).toEqual(['That swap', 'Hint: swa']);
});

test('a hint that a move has overtaken is dropped', async () => {
  const { session } = open();
  void session.showHint();
  session.swap(move);
  await vi.runAllTimersAsync();
  expect(session.hint).toBeNull();
});

test('auto-play that is switched off at any step before its move makes none', async () => {
  const marksSeen = new Set();
  for (let steps = 0; ; steps++) {
    const { session, saved } = open();
    session.toggleAuto();
    for (let i = 0; i < steps; i++) await vi.advanceTimersToNextTimerAsync();
    const hasMoved = saved.length > 0;
    if (!hasMoved) marksSeen.add(session.scene.board.contents.marks.length);
    session.toggleAuto();
    await vi.runAllTimersAsync();
    expect([saved.length, session.scene.board.contents.marks, session.isPlayersTurn]).toEqual([
      hasMoved ? 2 : 0,
      [],
      true,
    ]);
    if (hasMoved) break;
  }
  expect([...marksSeen]).toEqual([0, 1, 2]);
});

test('a skip of an auto-play that is then switched off does not skip the next move', async () => {
  const { session } = open();
  session.toggleAuto();
  session.skip();
  session.toggleAuto();
  await vi.runAllTimersAsync();
  session.swap(move);
  await vi.advanceTimersByTimeAsync(100);
  expect(session.scene.battle.moves).toBe(0);
});

test('frozen, nothing goes on', async () => {
  const { session, saved } = open();
  session.swap(move);
  session.setFrozen(true);
  await vi.runAllTimersAsync();
  expect(saved.length).toBe(1);
  session.setFrozen(false);
  await vi.runAllTimersAsync();
  expect(session.scene.battle).toEqual(answered);
});
