import { readdirSync, readFileSync } from 'node:fs';
import { act, legalActions, parseLevel } from '@campus/match3-engine';
import { expect, test, vi } from 'vitest';
import { findGame } from '../../test/battles';
import { savedIn } from '../../test/drafts';
import { fixture } from '../../test/fixtures';
import { deliverNews, openTab, stored } from '../../test/tabs';

const CLASSIC = 'campus-classic-save';
const SPARES = 'campus-spare-games';

const json = (name) => JSON.parse(fixture(`${name}.json`));
const documentOf = (name, fields, version = 1) => ({ format: { name, version }, ...fields });
/** Without the versions, which a migration raises, and a battle's level, which is worked out from its encounter. */
const contentOf = (document) =>
  JSON.parse(JSON.stringify(document), (key, value) =>
    key === 'version' || (key === 'level' && value.moves === 10_000) ? undefined : value,
  );
const everything = () => ({ ...localStorage });

/** A tab of a browser that holds these documents too. */
async function open(...documents) {
  for (const each of documents) localStorage.setItem(each.format.name, JSON.stringify(each));
  const tab = await openTab(
    () => import('./file'),
    () => import('./restore'),
    () => import('./spares'),
    () => import('../puzzles/classic/mode'),
  );
  return { ...tab, restoreText: (text) => tab.restore(tab.readBackup(text)) };
}

const fileOf = (documents, keptAside = []) => JSON.stringify(documentOf('campus-backup', { documents, keptAside }));

/** Restores `other` over `here`, and sees that a second time changes nothing. */
async function merge(here, other) {
  const tab = await open(...here);
  const outcome = tab.restoreText(fileOf(other));
  const once = everything();
  expect([tab.restoreText(fileOf(other)), everything()]).toEqual([{ isChanged: false, newSpares: 0 }, once]);
  return { ...tab, outcome };
}

function classicAfter(count, isFirstSeed = true) {
  const game = findGame(null, ({ seed, actions, turn }) => {
    return (seed === '0') === isFirstSeed && (count === Infinity ? !turn : actions.length === count);
  });
  return documentOf(CLASSIC, game, 2);
}

const storyOf = ({ battle }) => `${battle.seed}: ${battle.turn ? battle.actions.length : 'over'}`;
const stories = () => [stored(CLASSIC), ...(stored(SPARES)?.games.map(({ game }) => game) ?? [])].map(storyOf);

test('every store that all tabs share takes part, but for the reminder', async () => {
  const files = readdirSync('src', { recursive: true }).filter((name) => /(?<!\.test)\.(ts|svelte)$/.test(name));
  const makers = files.filter((name) => /\bnew (\w*Store|Attempts)\b/.test(readFileSync(`src/${name}`, 'utf8')));
  const { STORES } = await open();
  const taking = STORES.map(({ name }) => name);
  vi.resetModules();
  const getItem = vi.spyOn(Storage.prototype, 'getItem');
  for (const name of makers) await import(/* @vite-ignore */ `/src/${name}`);
  const shared = getItem.mock.calls.filter((_, i) => getItem.mock.contexts[i] === localStorage).flat();
  expect([...new Set(shared)].sort()).toEqual([...taking, 'campus-backup-reminder'].sort());
});

test('backup-v1.json opens whole, and what it restores is backed up whole', async () => {
  const { documents, keptAside } = json('backup-v1');
  const tab = await open();
  expect(tab.restoreText(fixture('backup-v1.json'))).toEqual({ isChanged: true, newSpares: 1 });
  for (const { format, ...content } of documents) {
    const now = stored(format.name);
    expect(now.packs ? { saved: savedIn(now) } : now).toMatchObject(contentOf(content));
  }
  expect([documents.length, localStorage.getItem('campus-drafts.kept-1')]).toEqual([13, keptAside[0].text]);

  const [before, text] = [everything(), tab.backupText()];
  expect(tab.restoreText(text).isChanged).toBe(false);
  localStorage.clear();
  (await open()).restoreText(text);
  expect(everything()).toEqual(before);
});

test.each(['campaign-v1', 'level-progress-v1', 'expedition-chronicle-v2'])(
  '%s is restored as Export progress wrote it',
  async (name) => {
    (await open()).restoreText(fixture(`${name}.json`));
    expect(stored(json(name).format.name)).toEqual(json(name));
  },
);

test('a chronicle of version 1 is restored with its runs in the first edition', async () => {
  const { format, runs, charms, bestRank } = json('expedition-chronicle-v1');
  (await open()).restoreText(fixture('expedition-chronicle-v1.json'));
  expect(stored(format.name)).toMatchObject({ runs: runs.map((run) => ({ ...run, edition: 1 })), charms, bestRank });
});

test("a game in the first release's one save goes to its own mode", async () => {
  const [classic, campaign] = [json('classic-save-v1'), json('campaign-save-v2')];
  await merge([], [classic, campaign]);
  expect([stored(CLASSIC).log, stored('campus-campaign-save').log]).toEqual([classic.log, campaign.log]);
  expect(Object.keys(localStorage).sort()).toEqual(['campus-campaign-save', CLASSIC]);
});

const lawn = (stars, score) => ({ '01-moonlit-lawn': { stars, score } });
const place = (seed, round) => ({ hash: `#/war?seed=${seed}`, round, isOver: false });
const team = json('team-v1').team;

test.each([
  [
    'campus-campaign',
    { stars: { 'atlantis-1': 3, 'atlantis-2': 1 } },
    { stars: { 'atlantis-1': 1, 'atlantis-2': 2, 'atlantis-3': 1 } },
    { stars: { 'atlantis-1': 3, 'atlantis-2': 2, 'atlantis-3': 1 } },
  ],
  ['campus-level-progress', { levels: lawn(3, 100) }, { levels: lawn(1, 900) }, { levels: lawn(3, 900) }],
  [
    'campus-preferences',
    { speed: 1, isMuted: true, hasSeenHelp: false, bestScore: 9 },
    { speed: 4, isMuted: false, hasSeenHelp: true, bestScore: 2 },
    { speed: 4, isMuted: true, hasSeenHelp: true, bestScore: 9 },
  ],
  [
    'campus-preferences',
    { speed: 2, isMuted: false, hasSeenHelp: true, bestScore: 2 },
    { speed: 4, isMuted: true, hasSeenHelp: false, bestScore: 9 },
    { speed: 2, isMuted: true, hasSeenHelp: true, bestScore: 9 },
  ],
  ['campus-tips', { seen: ['a', 'b'] }, { seen: ['c', 'a'] }, { seen: ['a', 'b', 'c'] }],
  ['campus-team', { team }, { team: team.toReversed() }, { team }],
  [
    'campus-war-table',
    { places: [place(1, 5), place(2, 9)], speed: 'Normal' },
    { places: [place(3, 1), place(2, 4), place(1, 8)], speed: 'Fast' },
    { places: [place(1, 8), place(2, 9), place(3, 1)], speed: 'Fast' },
  ],
])('%s keeps the best of both', async (name, here, other, both) => {
  await merge([documentOf(name, here)], [documentOf(name, other)]);
  expect(stored(name)).toEqual(documentOf(name, both));
});

test('two chronicles keep all their runs, however many, and both ends of a run that was carried over', async () => {
  const { format, runs } = json('expedition-chronicle-v1');
  const from = (first) => Array.from({ length: 100 }, (_, i) => ({ ...runs[0], ending: 'lost', startedAt: first + i }));
  await merge(
    [{ format, runs: from(0), charms: ['aegis'], bestRank: 1 }],
    [{ format, runs: [...from(90), { ...runs[0], ending: 'won', startedAt: 0 }], charms: ['prism'], bestRank: 2 }],
  );
  const both = stored(format.name);
  expect([both.runs.length, both.charms, both.bestRank]).toEqual([191, ['aegis', 'prism'], 2]);
});

test('both versions of a draft stay, and passing backups to and fro adds no more', async () => {
  const { format, saved } = json('drafts-v3');
  const draft = (id, name, moves) => ({ id, draft: { ...saved[0].draft, name, moves } });
  const [long, other] = ['n'.repeat(100), [draft('a', 'A', '2'), draft('c', 'C', '1'), draft('b', 'B', '1')]];
  const here = [draft('a', 'A', '1'), draft('b', 'B', '1'), draft('d', long, '1')];
  other.push(draft('d', long, '2'));
  await merge([{ format, saved: here }], [{ format, saved: other }]);
  const first = stored(format.name);
  const newId = expect.stringMatching(/^\w{8,}$/);
  const cut = `${long.slice(11)} (restored)`;
  expect(savedIn(first)).toMatchObject([
    ...here.toSpliced(1, 0, other[1]),
    draft(newId, 'A (restored)', '2'),
    draft(newId, cut, '2'),
  ]);

  await merge([{ format, saved: other }], [first]);
  const second = stored(format.name);
  expect(savedIn(second)).toMatchObject([...other, draft(newId, 'A (restored)', '1'), draft(newId, cut, '1')]);
  await merge([first], [second]);
  expect(stored(format.name)).toEqual(first);
});

test.each([
  ['an earlier move of the game here is left out', [4], [2], ['0: 4']],
  ['the game here, played on, takes its place', [2], [4], ['0: 4']],
  ['the end of the game here takes its place', [2], [Infinity], ['0: over']],
  ['another game waits as a spare', [2], [4, false], ['0: 2', '1: 4']],
  ['so does one that is over', [2], [Infinity, false], ['0: 2', '1: over']],
  ['a game under way comes before one that is over', [Infinity], [4, false], ['1: 4', '0: over']],
])('%s', async (_, here, other, expected) => {
  const { outcome } = await merge([classicAfter(...here)], [classicAfter(...other)]);
  expect([stories(), outcome.newSpares]).toEqual([expected, expected.length - 1]);
});

test('one seed that was played on in two ways gives two games', async () => {
  const [here, other] = [classicAfter(2), classicAfter(4)];
  other.battle = { ...other.battle, actions: other.battle.actions.toReversed() };
  await merge([here], [other]);
  expect(stories()).toEqual(['0: 2', '0: 4']);
});

test('a spare is swapped in and out, follows its game, travels in backups, and goes only when deleted', async () => {
  const file = fileOf([classicAfter(4, false)]);
  const [tab, other] = [await merge([classicAfter(2)], [classicAfter(4, false)]), await open()];
  tab.swapIn(tab.spares.current.games[0]);
  deliverNews();
  expect([stories(), storyOf(other.classicMode.save.current)]).toEqual([['1: 4', '0: 2'], '1: 4']);
  expect(tab.restoreText(file).isChanged).toBe(false);
  other.swapIn(other.spares.current.games[0]);
  tab.restoreText(fileOf([classicAfter(6, false)]));
  expect(stories()).toEqual(['0: 2', '1: 6']);

  const text = tab.backupText();
  localStorage.clear();
  const fresh = await open();
  fresh.restoreText(text);
  expect(stories()).toEqual(['0: 2', '1: 6']);
  fresh.deleteSpare(fresh.spares.current.games[0]);
  expect([stories(), stored(SPARES)]).toEqual([['0: 2'], null]);
});

test('of two expeditions, the one here goes on and the other waits', async () => {
  const [here, other] = [json('expedition-offer-v1'), json('expedition-battle-v1')];
  await merge([here], [other]);
  expect(stored(here.format.name)).toEqual(here);
  expect(stored(SPARES).games).toMatchObject([{ game: { expedition: contentOf(other.expedition), log: other.log } }]);
});

test('each level has its own slot, and an attempt with no move makes way', async () => {
  const { format, saved } = json('level-attempts-v1');
  const attempt = { ...saved[0].attempt, level: parseLevel(saved[0].attempt.level) };
  const later = act(attempt, legalActions(attempt)[0]).attempt;
  const untouched = { ...attempt, movesPlayed: 0, boosters: attempt.level.boosters };
  const all = (attempts) => Object.entries(attempts).map(([key, each]) => ({ key, attempt: each }));
  const tab = await merge(
    [{ format, saved: all({ a: attempt, b: untouched, c: attempt, d: attempt }) }],
    [{ format, saved: all({ e: later, a: later, b: later, c: untouched }) }],
  );
  expect(stored(format.name).saved).toEqual(all({ a: attempt, b: later, c: attempt, d: attempt, e: later }));
  expect(stored(SPARES).games).toEqual([{ format, game: { saved: all({ a: later }) } }]);
  tab.swapIn(tab.spares.current.games[0]);
  expect(stored(format.name).saved).toEqual(all({ a: later, b: later, c: attempt, d: attempt, e: later }));
  expect(stored(SPARES).games).toEqual([{ format, game: { saved: all({ a: attempt }) } }]);
});

test('what was kept aside stays aside once, beside what is here, unless it can be read by now', async () => {
  localStorage.setItem('campus-tips', 'mine');
  const tab = await open();
  const texts = ['theirs', 'mine', fixture('tips-v1.json'), 'more'];
  const file = fileOf(
    [],
    texts.map((text) => ({ name: 'campus-tips', text })),
  );
  expect([tab.restoreText(file).isChanged, tab.restoreText(file).isChanged]).toEqual([true, false]);
  expect(JSON.parse(tab.backupText())).toMatchObject({
    documents: [json('tips-v1')],
    keptAside: ['mine', 'theirs', 'more'].map((text) => ({ name: 'campus-tips', text })),
  });
});

test('what an older version kept aside and then replaced is merged back on opening', async () => {
  localStorage.setItem(`${CLASSIC}.kept-1`, JSON.stringify(classicAfter(4, false)));
  await open(classicAfter(2));
  await vi.waitFor(() => expect(Object.keys(localStorage).sort()).toEqual([CLASSIC, SPARES]));
  expect(stories()).toEqual(['0: 2', '1: 4']);
});

const newer = (document) => ({ ...document, format: { ...document.format, version: 99 } });
const chronicle = json('expedition-chronicle-v1');

test.each([
  [fixture('backup-v1.json').slice(0, -9), 'It is not whole JSON'],
  ['null', 'It is not a backup.'],
  [fixture('summary-v1.json'), 'It is not a backup.'],
  [fixture('level-v1.json'), 'It is a level, which the Workshop imports.'],
  [JSON.stringify(newer(json('backup-v1'))), 'This campus-backup has version 99, from a newer release.'],
  [fileOf([json('tips-v1'), newer(json('team-v1'))]), /Its team cannot be opened.*from a newer release/],
  [fileOf([documentOf('campus-pets')]), 'It holds a "campus-pets", from a newer release.'],
  [fileOf([], [{ name: 'other', text: '' }]), 'It holds a "other", from a newer release.'],
  [fileOf([7]), 'The name of a document must be text'],
  [fileOf(undefined), 'Its documents must be a list'],
  [fileOf([{ ...chronicle, runs: [{ ...chronicle.runs[0], ending: 'drawn' }] }]), "A run's ending"],
  [JSON.stringify(documentOf('campus-campaign', { stars: { 'atlantis-1': 4 } })), 'from 1 to 3, not 4'],
])('bad file %# is refused', async (text, cause) => {
  const tab = await open();
  expect(() => tab.restoreText(text)).toThrow(cause);
  expect(everything()).toEqual({});
});

test('with storage too full for all of it, none of it is restored', async () => {
  const tab = await open(classicAfter(Infinity), json('tips-v1'));
  localStorage.setItem('filler', 'x'.repeat(5_000_000 - JSON.stringify(everything()).length - 20_000));
  const before = everything();
  expect(() => tab.restoreText(fixture('backup-v1.json'))).toThrow('storage is too full');
  expect([everything(), storyOf(tab.classicMode.save.current)]).toEqual([before, '0: over']);
});

test('a backup holds what storage has refused, and what a newer version has written', async () => {
  const tab = await open();
  const text = JSON.stringify(newer(json('tips-v1')));
  localStorage.setItem('campus-tips', text);
  vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  tab.classicMode.save.update(() => findGame(null, ({ actions }) => actions.length === 2));
  const { documents, keptAside } = JSON.parse(tab.backupText());
  expect([documents.map(storyOf), keptAside]).toEqual([['0: 2'], [{ name: 'campus-tips', text }]]);
  expect(() => tab.restoreText(fixture('tips-v1.json'))).toThrow('This tab cannot save.');
});
