import { describe, expect, test } from 'vitest';
import { campus, expectRefusal, json, save } from './campus';

describe('battle play', () => {
  test('asks again after each kind of mistake, then plays the hint', () => {
    const [, row, col, way] = /row (\d), column (\d) with the tile (?:to its )?(\w+)/.exec(
      campus('battle play --seed 7', { input: 'hint\n' }).stdout,
    );
    const direction = { below: 'd', above: 'u' }[way] ?? way;
    const { status, stdout } = campus('battle play --seed 7', {
      input: `oops\n9 9 up\n1 1 3 3\n${row}${col}${direction}\nquit\n`,
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /C1 [^]*E1 [^]*not a move[^]*off the board[^]*do not share a side[^]*You swap[^]*The computer swaps[^]*Your moves +1\n/,
    );
  });

  test('a bot plays to defeat, and its run is one of the batch', () => {
    expect(campus('battle play --seed 7 --bot random').stdout).toMatch(
      /hits .* for \d+[^]*Defeat: all your characters have fallen/,
    );
    expect(json('battle play --seed 7/0 --bot greedy').wavesCleared).toBe(
      json('battle sim --seed 7 --bot greedy --games 1').wavesCleared.max,
    );
  });
});

describe('battle sim', () => {
  test('gives the same bytes on any number of threads', () => {
    const [one, three] = [1, 3].map((threads) => campus(`battle sim --games 2k --seed 1 --threads ${threads}`).stdout);
    expect(one).toMatch(/First waves won[^]*Coral Lancer[^]*valhalla[^]*red in lane 1/);
    expect(three).toBe(one);
  });

  test('takes a change of balance from a parameter file', () => {
    const file = save('balance.json', '{"character-health": 3, "valhalla_agility": "1.5"}');
    const changed = json(`battle sim --games 500 --seed 1 --config ${file}`);
    expect(changed.rules).toMatchObject({ characterHealth: 3, tweaks: { valhallaAgility: 1.5 } });
    expect(changed.firstWave.wins).toBeGreaterThan(json('battle sim --games 500 --seed 1').firstWave.wins);
  });

  test.each([
    ['--bot gredy', 'Did you mean "greedy"?'],
    ['--damage-scale 1,5', 'with a point'],
    ['--ice-health 0', 'positive'],
    ['--enemy-health 5000', 'from 0.001 to 1000'],
  ])('refuses %s', (flags, cause) => expectRefusal(`battle sim ${flags}`, cause));
});

test('battle sim --stage all reports the twelve stages in order', () => {
  const { stages } = json('battle sim --stage all --games 5 --seed 1');
  expect(stages.map(({ id, games }) => `${id} ${games}`)).toEqual(
    ['atlantis', 'valhalla', 'underwild'].flatMap((realm) => [1, 2, 3, 4].map((n) => `${realm}-${n} 5`)),
  );
  expect(json('battle sim --stage valhalla-2 --games 5 --seed 1').stages).toEqual([stages[5]]);
  expectRefusal('battle sim --stage atlantis-9', 'Did you mean');
});
