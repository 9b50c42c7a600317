import { expect, test, vi } from 'vitest';
import { deliverNews, openTab, stored } from '../../test/tabs';

const FORMAT = { name: 'count', version: 1 };

async function open(area) {
  const { Store, check, notices } = await openTab(
    () => import('./store.svelte'),
    () => import('../ui/notices.svelte'),
  );
  const read = ({ n }) => ({ n: check.integer('n', n, 0) });
  const store = new Store({ format: FORMAT, title: 'count', area, read });
  return { store, notices, add: () => store.update((latest) => ({ n: (latest?.n ?? 0) + 1 })) };
}

test('a stale tab changes the latest value, and not its own', async () => {
  const [a, b] = [await open(), await open()];
  a.add();
  a.add();
  expect(b.store.current).toBeNull();
  b.add();
  expect(stored('count')).toEqual({ format: FORMAT, n: 3 });
});

test("watchers hear of other tabs' changes, once, and not of their own", async () => {
  const [a, b] = [await open(), await open()];
  const heard = [];
  a.store.watch(() => heard.push('a'));
  const stop = b.store.watch(() => heard.push(b.store.current));
  a.add();
  deliverNews();
  deliverNews();
  a.store.update(() => null);
  window.dispatchEvent(new Event('pageshow'));
  stop();
  a.add();
  deliverNews();
  expect(heard).toEqual([{ n: 1 }, null]);
});

test.each([
  ['{"format":', 'cut short'],
  ['{"format":{"name":"count","version":1},"n":-1}', 'n must be'],
  ['{"format":{"name":"count","version":2}}', 'newer release'],
])('%s is kept aside', async (text, cause) => {
  localStorage.setItem('count.kept-1', 'earlier');
  localStorage.setItem('count', text);
  const { add, notices } = await open();
  add();
  expect([localStorage.getItem('count.kept-1'), localStorage.getItem('count.kept-2')]).toEqual(['earlier', text]);
  expect([stored('count').n, notices.list]).toEqual([1, [expect.stringContaining(cause)]]);
});

test('what a newer release writes meanwhile is left alone', async () => {
  const { store, add, notices } = await open();
  const newer = '{"format":{"name":"count","version":2}}';
  localStorage.setItem('count', newer);
  expect([add(), store.current, localStorage.getItem('count')]).toEqual([false, { n: 1 }, newer]);
  expect(notices.list).toEqual([expect.stringContaining('Another tab has changed your count')]);
});

test('with full storage a change still holds in this tab, and is stored once there is room', async () => {
  const { store, add, notices } = await open();
  add();
  vi.spyOn(Storage.prototype, 'setItem').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect([add(), store.catchUp(), store.current, notices.list.length]).toEqual([false, false, { n: 2 }, 1]);
  expect([add(), stored('count').n]).toEqual([true, 3]);
});

test("a tab's own document stays out of local storage", async () => {
  (await open('sessionStorage')).add();
  expect([localStorage.length, (await open('sessionStorage')).store.current]).toEqual([0, { n: 1 }]);
});

test('what an older version has kept aside is taken back, on opening and while open', async () => {
  localStorage.setItem('count.kept-1', 'damaged');
  localStorage.setItem('count.kept-2', JSON.stringify({ format: FORMAT, n: 5 }));
  const { store, add } = await open();
  add();
  localStorage.setItem('count.kept-2', localStorage.getItem('count'));
  localStorage.removeItem('count');
  expect([store.catchUp(), store.current, { ...localStorage }]).toEqual([
    false,
    { n: 6 },
    { count: JSON.stringify({ format: FORMAT, n: 6 }), 'count.kept-1': 'damaged' },
  ]);
});

test('a tab that knows it is out of date leaves a newer document in place, and is not reloaded over a change', async () => {
  const newer = '{"format":{"name":"count","version":2}}';
  localStorage.setItem('count', newer);
  const { Store, updates } = await openTab(
    () => import('./store.svelte'),
    () => import('../update/updates.svelte'),
  );
  updates.isReady = true;
  const store = new Store({ format: FORMAT, title: 'count', read: ({ n }) => ({ n }) });
  expect(updates.unsavedWork).toBeUndefined();
  store.update(() => ({ n: 1 }));
  expect([{ ...localStorage }, updates.unsavedWork]).toEqual([{ count: newer }, 'your count']);
});
