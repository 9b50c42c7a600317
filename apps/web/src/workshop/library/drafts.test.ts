import { parseLevel, parsePack } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { DEFINING_LEVEL } from '../../../test/sample-levels';
import { fixture } from '../../../test/fixtures';
import { openPack, small } from '../../../test/packs';
import { deliverNews } from '../../../test/tabs';
import { draftOf } from '../draft/file';
import { review } from '../draft/review';
import { packFile } from '../pack/export';
import { mergeLibraries } from './merge';
import { readDraft } from './read-draft';

const KEY = 'campus-drafts';
const fillStorage = () =>
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test.each([1, 2, 3])(
  'the drafts of version %i become one pack, and stay whole when they are stored anew',
  async (version) => {
    const text = fixture(`drafts-v${version}.json`);
    const saved = JSON.parse(text).saved.map(({ id, draft }) => ({ id, draft: readDraft(draft, version) }));
    localStorage.setItem(KEY, text);
    const { drafts } = await openPack();
    expect([drafts.lastChanged.id, localStorage.getItem(KEY)]).toEqual([saved[0].id, text]);
    drafts.change((packs) => packs);
    const [{ name, levels }] = (await openPack()).drafts.packs;
    expect([name, levels.map(({ id, draft }) => ({ id, draft }))]).toEqual(['My levels', saved]);
  },
);

test('the stored packs of version 4 open, and their measures still hold', async () => {
  localStorage.setItem(KEY, fixture('drafts-v4.json'));
  localStorage.setItem('campus-measures', fixture('measures-v1.json'));
  const { drafts, curvePointsOf } = await openPack();
  const [imported, loose] = drafts.packs;
  const read = (file) => JSON.parse(JSON.stringify(parsePack(file)).replaceAll(' ', ''));
  expect([read(packFile(imported)), imported.player]).toEqual([read(fixture('pack-v1.json')), 0.4]);
  const { measures } = JSON.parse(fixture('measures-v1.json'));
  expect(curvePointsOf(imported).map(({ winRate }) => winRate)).toEqual(
    imported.levels.map(({ id }) => measures[id].winRate),
  );
  expect(loose.levels.map(({ draft }) => [draft.lesson.title, review(draft).mistakes.length])).toEqual([
    ['Round and round', 0],
    ['Curtains', 1],
  ]);
});

test('a backup brings a deleted level back to its place, and its other versions to a pack of their own', async () => {
  const { editor, drafts, draw } = await openPack('ABC');
  const backup = drafts.store.current;
  editor.remove('B', 'B');
  draw('C', { moves: '9' });
  const merged = mergeLibraries(drafts.store.current, backup);
  expect(
    merged.packs.map(({ name, levels }) => [name, ...levels.map(({ draft }) => `${draft.name} ${draft.moves}`)]),
  ).toEqual([
    ['Game', 'A 3', 'B 3', 'C 9'],
    ['Game (restored)', 'C (restored) 3'],
  ]);
  expect(mergeLibraries(merged, backup)).toEqual(merged);
});

test('of two tabs that write in one moment, the one that was written over writes again, and only once', async () => {
  const [first, second] = [await openPack('AB'), await openPack()];
  const before = localStorage.getItem(KEY);
  first.drafts.add(small('C'), first.editor.pack);
  first.draw('A', { name: 'a' });
  // The second has not heard of it.
  localStorage.setItem(KEY, before);
  second.draw('B', { name: 'b' });
  deliverNews();
  deliverNews();
  expect([first.order(), second.order(), (await openPack()).order()]).toEqual(['abC', 'abC', 'abC']);
});

test('what full storage refused holds up the closing of its tab, and is stored once another tab makes room', async () => {
  const [first, second] = [await openPack('AB'), await openPack()];
  const mayClose = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  const full = fillStorage();
  first.draw('A', { name: 'a' });
  expect([first.drafts.areStored, mayClose()]).toEqual([false, false]);
  full.mockRestore();
  vi.useFakeTimers({ now: Date.now() + 3_600_000, toFake: ['Date'] });
  second.editor.remove('B', 'B');
  deliverNews();
  expect([(await openPack()).order(), mayClose()]).toEqual(['a', true]);
});

test("a stroke in another tab leaves this one's other drafts the same objects, so that none is drawn again", async () => {
  const [first, second] = [await openPack('AB'), await openPack()];
  const kept = first.drafts.get('A');
  second.draw('B', { name: 'b' });
  deliverNews();
  expect([first.order(), first.drafts.get('A') === kept]).toEqual(['Ab', true]);
});

test('a level from a link is not added again, even after a reload', async () => {
  const draft = () => draftOf(parseLevel(DEFINING_LEVEL));
  const id = (await openPack()).drafts.addOnce(draft());
  expect((await openPack()).drafts.addOnce(draft())).toBe(id);
});
