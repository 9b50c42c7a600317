import { act, chooseAction, CLASSIC, createBattle, migrateFirstSave, STAGE_IDS, withRules } from '@campus/battle';
import { expect, test } from 'vitest';
import { finishedGame } from '../../../test/battles';
import { BOSSES, bossRecipe, CHARM_IDS, playRecipe } from '../../../test/expeditions';
import { fixture } from '../../../test/fixtures';
import { parseQuery } from '../../ui/links';
import { replayHash, sealed } from './link';
import { gameAt, readAddress, readReplay } from './recording';

const endOf = (hash) => {
  const recording = readReplay(parseQuery(hash));
  return gameAt(recording, recording.frames.length - 1);
};
const problemOf = async (query) => (await readAddress(query)).problem;

function playedOut(battle) {
  return battle.turn ? playedOut(act(battle, chooseAction(battle, 'random')).battle) : battle;
}

const game = finishedGame('valhalla-4');
const hash = replayHash(game);
const { sum, ...fields } = parseQuery(hash);

test.each([null, ...STAGE_IDS])('a link holds a whole battle of %s, with its log', (stage) => {
  const played = finishedGame(stage);
  expect(endOf(replayHash(played))).toEqual(played);
});

test.each(['classic-save-v1.json', 'campaign-save-v1.json'])('the link of %s begins where it was taken up', (name) => {
  const { stage, battle } = migrateFirstSave(JSON.parse(fixture(name)).battle);
  const end = playedOut(battle);
  expect(endOf(replayHash({ stage, battle: end })).battle).toEqual(end);
});

test('a link keeps any seed, and the rules that a battle began with', () => {
  const encounter = withRules(CLASSIC, { enemyHealth: 3 });
  const battle = playedOut(createBattle({ encounter, seed: '<b>é & "=%+#' }).battle);
  expect(endOf(replayHash({ stage: null, battle })).battle).toEqual(battle);
});

test('a link that is cut anywhere, or has any character changed, is refused', async () => {
  const start = hash.indexOf('?') + 1;
  const damaged = [...hash].flatMap((character, i) =>
    i < start ? [] : [hash.slice(0, i), hash.slice(0, i) + (character === '0' ? '1' : '0') + hash.slice(i + 1)],
  );
  expect(new Set(await Promise.all(damaged.map((each) => problemOf(parseQuery(each)))))).toEqual(
    new Set(['The link is cut short or altered. Ask for it again, and copy all of it.']),
  );
});

test.each([
  [{ v: '4' }, 'from a newer release'],
  [{ stage: 'narnia-1' }, 'The stage "narnia-1" is unknown.'],
  [{ team: 'Tide Oracle' }, 'A team is three different characters.'],
  [{ moves: `zzd${fields.moves}` }, 'Move 1 cannot be played.'],
  [{ moves: `${fields.moves}00d` }, 'The battle is over.'],
  [{ moves: fields.moves.slice(0, -3) }, 'does not end as it did for its player'],
  [{ rules: '{"rows":30}' }, '"rows" is unknown in its rules'],
  [{ burns: 'hot' }, 'Its burns cannot be "hot"'],
  [{ origin: '{}' }, 'wave must be'],
  [{ seed: 'x'.repeat(16_000) }, 'at most 16,000 characters'],
])('a well-sealed link is still checked: %#', async (changes, cause) => {
  expect(await problemOf(sealed({ ...fields, ...changes }))).toContain(cause);
});

test.each([
  ['replay-link-v1.txt', 'merged', undefined],
  ['replay-link-bout-v1.txt', 'merged'],
  ['replay-link-burns-v1.txt', 'merged'],
  ['replay-link-burns-v2.txt', 'side-by-side'],
  ['replay-link-edition-v3.txt', 'side-by-side'],
])('%s is played to its end with burns %s, and so is a new link to that battle', (name, burns) => {
  const link = fixture(name).trim();
  const end = endOf(link);
  expect([end.battle.turn, end.battle.encounter.burns]).toEqual([null, burns]);
  expect(parseQuery(replayHash(end))).toMatchObject({ ...parseQuery(link), v: '3', sum: expect.any(String) });
  expect(endOf(replayHash(end))).toEqual(end);
});

test('a link that names no edition is of the first', () => {
  const names = ['replay-link-bout-v1.txt', 'replay-link-burns-v2.txt', 'replay-link-edition-v3.txt'];
  expect(names.map((name) => endOf(fixture(name).trim()).bout.edition)).toEqual([1, 1, 2]);
});

const finishedAt = (recipe) => playRecipe(recipe, 'link').at(-1).game;

test.each([...BOSSES.map((boss) => bossRecipe(boss)), bossRecipe(BOSSES[0], [])])(
  'a link holds a whole battle with $foe and $charms.length charms',
  (recipe) => {
    const played = finishedAt(recipe);
    expect(endOf(replayHash(played))).toEqual(played);
  },
);

test.each([
  [{ edition: '99' }, 'It is of edition 99 of the Expedition. Update the game to open it.'],
  [{ edition: 'x' }, 'edition must be'],
  [{ foe: 'dragon' }, 'dragon'],
  [{ row: '99' }, 'row must be'],
  [{ rank: '' }, 'rank must be'],
  [{ party: '0-100.0-100' }, 'party must'],
  [{ party: '0-100.9-100.0-100' }, 'training must be'],
  [{ party: '0-100.0.0-100' }, 'health'],
  [{ charms: 'horseshoe' }, 'horseshoe'],
  [{ charms: `${CHARM_IDS[0]}.${CHARM_IDS[0]}` }, 'each charm only once'],
])('a bad recipe is refused: %o', async (changes, cause) => {
  const query = parseQuery(replayHash(playRecipe(bossRecipe(BOSSES[0]), 'link')[0].game));
  delete query.sum;
  expect(await problemOf(sealed({ ...query, ...changes }))).toContain(cause);
});

test('a battle can be taken over at any move but its end', async () => {
  const moves = game.battle.actions.length;
  expect((await readAddress({ from: String(moves - 1), ...fields, sum })).from).toBe(moves - 1);
  expect(await problemOf({ from: String(moves), ...fields, sum })).toContain(`the limit is ${moves - 1}`);
});

test('a battle that would not fit gets no link', () => {
  expect(replayHash({ ...game, battle: { ...game.battle, seed: 'x'.repeat(16_000) } })).toBeNull();
});
