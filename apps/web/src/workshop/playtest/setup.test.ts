import { expect, test } from 'vitest';
import { openTab } from '../../../test/tabs';
import { newPack } from '../pack/pack';
import { commandOf } from './setup';

test("the editor takes a pack's player on coming to it, and keeps a choice that is made there", async () => {
  const open = async () => (await openTab(() => import('./setup'))).setup;
  const [easy, hard] = [newPack('', { player: 'random' }), newPack('')];
  const playerIn = async (pack) => {
    const setup = await open();
    setup.enter(pack);
    return setup.current.player;
  };
  expect([await playerIn(easy), await playerIn(hard)]).toEqual(['random', 'greedy']);
  (await open()).choose(0.3);
  expect([await playerIn(hard), await playerIn({ ...hard, player: 'lookahead' })]).toEqual([0.3, 'lookahead']);
});

test('the command is one that a shell takes as it is', () => {
  expect(commandOf('a.json', { player: 'greedy', seed: '1', attempts: 200 })).toBe(
    'campus level sim a.json --bot greedy --seed 1 --attempts 200',
  );
  expect(commandOf('-my $1.json', { player: 0.4, seed: "-it's", attempts: 200 }, 0.07)).toBe(
    "campus level sim './-my $1.json' --skill 0.4 --seed='-it'\\''s' --attempts 200 --win-rate 7%",
  );
});
