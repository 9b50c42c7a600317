import { act, startLevel } from '@campus/match3-engine';
import { expect, test } from 'vitest';
import { openTab } from '../../../test/tabs';

const open = () =>
  openTab(
    () => import('../save-summary'),
    () => import('./saves'),
    () => import('../catalog'),
  );

test('whoever has won the first 24 levels finds the 25th open, at the start of a chapter', async () => {
  const { progress, CATALOG, CHAPTERS } = await open();
  progress.add({ levels: Object.fromEntries(CATALOG.slice(0, 24).map(({ id }) => [id, { stars: 2, score: 1 }])) });
  expect(CATALOG.filter((entry) => progress.isOpen(entry))).toHaveLength(25);
  expect(progress.next).toMatchObject({ id: '25-tea-time', chapter: { name: 'The Dining Hall' } });
  const stars = CHAPTERS.map((chapter) => progress.starsIn(CATALOG.filter((entry) => entry.chapter === chapter)));
  expect([progress.total, ...stars]).toEqual([48, 12, 12, 12, 12, 0, 0, 0, 0]);
});

test('the save summary and the spare game of a level with a time limit tell the seconds left', async () => {
  const { entryOf, storeOf, saveSummary, attempts } = await open();
  const entry = entryOf('45-the-hourglass');
  const { attempt } = act(startLevel(entry.level, { seed: 1 }), entry.level.lesson.move);
  storeOf(entry).save(act(attempt, { type: 'wait', seconds: 10.5 }).attempt);
  expect(saveSummary().resume.text).toBe('The Hourglass, with 70 seconds left.');
  const { PARTS } = await import('../../backup/parts');
  const { describe } = PARTS.find(({ store }) => store === attempts.store);
  expect(describe(attempts.store.current).text).toMatch(/ points, with 70 seconds left\.$/);
});
