import { chooseMove } from '@campus/battle';
import { beforeEach, expect, test, vi } from 'vitest';
import { finishedGame } from '../../../test/battles';
import { fixture } from '../../../test/fixtures';
import { openTab } from '../../../test/tabs';
import { parseQuery } from '../../ui/links';
import { replayHash } from './link';
import { readReplay } from './recording';

const game = finishedGame('atlantis-1');
const recording = readReplay(parseQuery(replayHash(game)));
const { frames } = recording;

const practice = ({ battle }) => ({ ...battle, encounter: { ...battle.encounter, givesStars: false, par: null } });

const open = async (shown = recording) => new (await openTab(() => import('./viewer.svelte'))).Viewer(shown);

async function openTakeover(from) {
  const tab = await openTab(
    () => import('./takeover'),
    () => import('../game/controller.svelte'),
  );
  const controller = new tab.GameController(tab.takeoverMode);
  if (from !== undefined) tab.takeOver(controller, recording, from);
  return { ...tab, controller };
}

beforeEach(() => {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(false);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
});

test('it plays to the end, and from there starts again', async () => {
  const viewer = await open();
  viewer.togglePlay();
  await vi.runAllTimersAsync();
  expect([viewer.isPlaying, viewer.scene.battle, viewer.scene.log]).toEqual([false, game.battle, game.log]);
  viewer.togglePlay();
  expect([viewer.isPlaying, viewer.position]).toEqual([true, 0]);
});

test('quick steps each count, and a jump in mid-move is the last word', async () => {
  const viewer = await open();
  viewer.step();
  viewer.step();
  await vi.runAllTimersAsync();
  expect([viewer.position, viewer.scene.battle]).toEqual([2, frames[2].battle]);
  for (const delay of [1, 700, 1400]) {
    viewer.togglePlay();
    await vi.advanceTimersByTimeAsync(delay);
    viewer.seek(1);
    await vi.runAllTimersAsync();
    expect([viewer.isPlaying, viewer.position, viewer.scene.teams]).toEqual([false, 1, frames[1].battle.teams]);
  }
});

test('its place outlives a reload, and is not that of another replay', async () => {
  (await open()).seek(4);
  expect((await open()).scene.battle).toEqual(frames[4].battle);
  expect((await open(readReplay(parseQuery(replayHash(finishedGame(null)))))).position).toBe(0);
});

test("a game taken over on the computer's turn goes on, outlives a reload, and earns nothing", async () => {
  const { controller } = await openTakeover(1);
  await vi.runAllTimersAsync();
  expect(controller.session.battle).toEqual(practice(frames[2]));
  controller.session.swap(chooseMove(controller.session.battle, 'lookahead'));
  controller.session.toggleAuto();
  await vi.runAllTimersAsync();
  const end = controller.session.battle;
  expect([end.turn, end.teams.player.some(({ health }) => health > 0), localStorage.length]).toEqual([null, true, 0]);
  expect([game.log.at(-1).text, controller.session.scene.log.at(-1).text]).toEqual([
    'Victory! You earn 3 stars.',
    'Victory!',
  ]);
  const again = readReplay(parseQuery(replayHash(controller.session.scene))).frames.at(-1);
  expect([again.battle, again.lines.at(-1).text]).toEqual([end, 'Victory!']);
  expect((await openTakeover()).controller.session.battle).toEqual(end);
  expect((await openTakeover(1)).controller.session.battle).toEqual(practice(frames[1]));
});

test('a game taken over is not replaced unasked, and keeps its own way back to the replay', async () => {
  await openTakeover(2);
  const { controller, source, saveSummary, takeOver } = await openTakeover(4);
  controller.answer(false);
  expect([controller.session.battle, source.current.from, location.hash]).toEqual([
    practice(frames[2]),
    2,
    '#/takeover',
  ]);
  expect(saveSummary().resume).toEqual({ hash: '#/takeover', text: 'The Shallows, after 1 move.' });
  takeOver(controller, recording, 4);
  controller.answer(true);
  expect([controller.session.battle, source.current]).toEqual([
    practice(frames[4]),
    { hash: replayHash(game), from: 4 },
  ]);
});

test('a replay is left for the battle that it was opened from, and for the home screen if it came from elsewhere', async () => {
  const open = () =>
    openTab(
      () => import('./takeover'),
      () => import('../game/controller.svelte'),
      () => import('../campaign/mode'),
      () => import('../../ui/router.svelte'),
    );
  const tab = await open();
  const leave = (mode, ended, hash) => {
    const controller = new tab.GameController(mode);
    controller.start(ended);
    tab.router.go(hash);
    controller.close();
  };
  const other = finishedGame(null);
  const cold = readReplay(parseQuery(replayHash(other)));
  leave(tab.campaignMode, game, replayHash(other));
  expect([tab.exitOf(cold), tab.exitOf(recording)]).toEqual(['#/', '#/']);
  leave(tab.campaignMode, game, replayHash(game));
  expect((await open()).exitOf(recording)).toBe('#/campaign/battle');

  leave(tab.takeoverMode, other, replayHash(other));
  expect([tab.exitOf(cold), tab.exitOf(recording)]).toEqual(['#/takeover', '#/campaign/battle']);
  // It has ended just as its original did.
  tab.source.update(() => ({ hash: replayHash(other), from: 3 }));
  expect(tab.exitOf(cold)).toBe('#/');
});

test('replay-openers-v1.json opens', async () => {
  sessionStorage.setItem('campus-replay-openers', fixture('replay-openers-v1.json'));
  const { returnPageOf } = await openTab(() => import('./return-page'));
  expect(returnPageOf(parseQuery(fixture('replay-link-bout-v1.txt').trim()).sum)).toBe('#/expedition/run');
});
