import { expect, test, vi } from 'vitest';
import { openTab } from '../test/tabs';

const open = () =>
  openTab(
    () => import('./routes'),
    () => import('./ui/router.svelte'),
  );

test.each([
  ['', '/'],
  ['#', '/'],
  ['#/', '/'],
  ['#/?seed=', '/'],
  ['#/?seed=7', '/classic'],
  ['#?seed=7', '/classic'],
  ['#/classic?new', '/classic'],
  ['#/campaign?stage=atlantis-1', '/campaign'],
  ['#/campaign/battle', '/campaign/battle'],
  ['#/expedition?seed=7&rank=2', '/expedition'],
  ['#/expedition/run', '/expedition/run'],
  ['#/expedition/chronicle', '/expedition/chronicle'],
  ['#/stages?v=1', '/stages'],
  ['#/stages/battle', '/stages'],
  ['#/replay?v=1', '/replay'],
  ['#/takeover', '/replay'],
  ['#/levels?level=01-moonlit-lawn', '/levels'],
  ['#/levels/shared?v=1', '/levels/shared'],
  ['#/workshop', '/workshop'],
  ['#/workshop/play?draft=1', '/workshop/play'],
  ['#/war?seed=7', '/war'],
  ['#/lab', '/lab'],
  ['#/check', '/check'],
  ['#/backup', '/backup'],
  ['#/constructor', undefined],
  ['#/war/more', undefined],
])('"%s" leads to %s', async (hash, path) => {
  history.replaceState(null, '', `/${hash}`);
  const { routeOf, router } = await open();
  expect(routeOf(router)?.path).toBe(path);
});

test('every way in from the home screen leads somewhere', async () => {
  const { HOME_CARDS, routeOf, router } = await open();
  const paths = HOME_CARDS.map(({ hash }) => (router.replace(hash), routeOf(router).path));
  expect(paths).toEqual([
    '/classic',
    '/campaign',
    '/expedition',
    '/stages',
    '/replay',
    '/levels',
    '/workshop',
    '/war',
    '/lab',
    '/check',
  ]);
});

test('go adds an entry and replace does not, and each entry has its own memory', async () => {
  const { router } = await open();
  router.go('#/classic?new');
  router.remember({ lane: 2 });
  router.replace('#/classic');
  router.go('#/war?seed=a%26b');
  expect([router.path, router.query, router.memory?.lane]).toEqual(['/war', { seed: 'a&b' }, undefined]);
  history.back();
  await vi.waitFor(() => expect([router.path, router.query]).toEqual(['/classic', {}]));
  expect(router.memory).toEqual({ lane: 2 });
  history.back();
  await vi.waitFor(() => expect(router.path).toBe('/'));
});
