import { sweep } from '@campus/testing';
import { PICKUPS, playGame } from '@campus/war-engine';
import { expect, test } from 'vitest';
import { binary, underWay } from './binary';
import { campus, expectRefusal, json } from './campus';
import { read, save } from './scratch';

const RULES = { ranks: 5, maxRounds: 60 };
const JOB = 'war compare --matrix --seed 1 --ranks 5 --max-rounds 60';

/** Counts a pickup's games one by one. */
function meetings(own, others, deals) {
  const counts = { wins: 0, draws: 0, losses: 0, sumOfSquares: 0 };
  for (let gameIndex = 0; gameIndex < deals; gameIndex++) {
    const results = others.flatMap((other) =>
      [
        [own, other],
        [other, own],
      ].map((pickups) => {
        const { winner } = playGame({ seed: 1, gameIndex, rules: { ...RULES, pickups } });
        return winner === null ? 'draws' : pickups[winner - 1] === own ? 'wins' : 'losses';
      }),
    );
    for (const result of results) counts[result]++;
    counts.sumOfSquares += results.reduce((sum, result) => sum + ['losses', 'draws', 'wins'].indexOf(result), 0) ** 2;
  }
  return counts;
}

test('every pair meets from both seats of each deal, and the best is first', async () => {
  const { ranking, deals } = await json(`${JOB} --games 40`);
  expect(ranking.map(({ pickup }) => pickup).sort()).toEqual([...PICKUPS].sort());
  for (const entry of ranking) {
    const others = ranking.map(({ pickup }) => pickup).filter((pickup) => pickup !== entry.pickup);
    expect(entry).toMatchObject({
      ...meetings(entry.pickup, others, deals),
      against: others.map((pickup) => ({ pickup, ...meetings(entry.pickup, [pickup], deals) })),
    });
  }
  const rates = ranking.map(({ winRate }) => winRate.value);
  expect(rates).toEqual(rates.toSorted((a, b) => b - a));
});

test('threads change nothing', async () => {
  const deals = sweep(301, 3001);
  expect(JSON.parse(binary(`${JOB} --games ${deals} --threads 3 --json`).stdout)).toEqual(
    await json(`${JOB} --games ${deals} --threads 1`),
  );
});

test.each([1, 200])(
  'the table of %i deals fits 80 columns, and it, the CSV and the page hold the same rates',
  async (deals) => {
    const { stdout } = await campus(
      `war compare --matrix --seed <b> --games ${deals} --csv pairs.csv --report pairs.html`,
    );
    const [{ pickup, against }] = (await json(`war compare --matrix --seed <b> --games ${deals}`)).ranking;
    const rates = against.map(({ winRate }) => (100 * winRate.value).toFixed(1));
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(stdout.split('\n')[3].trim().split(/ +/)).toEqual(['1', pickup, '-', ...rates]);
    expect(
      read('pairs.html')
        .match(/[\d.]+(?=% <small>)/g)
        .slice(0, 8),
    ).toEqual(rates);
    expect(read('pairs.html')).not.toMatch(/<b>|NaN/);
    const { wins, draws, losses, winRate } = against[0];
    const lines = read('pairs.csv').trimEnd().split('\n');
    expect([lines.length, lines[2]]).toEqual([
      82,
      ['<b>', pickup, against[0].pickup, deals, wins, draws, losses, ...Object.values(winRate)].join(),
    ]);
  },
);

test.skipIf(process.platform === 'win32')('Ctrl-C leaves the whole matrix of the first deals', async () => {
  const { child, ended } = await underWay(`${JOB} --games 1e9 --threads 1 --json --csv cut.csv`);
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  const partial = JSON.parse(stdout);
  expect([status, partial]).toEqual([130, { partial: true, ...(await json(`${JOB} --games ${partial.deals}`)) }]);
  expect(read('cut.csv.partial')).toContain(`,all,${partial.deals},`);
});

test("it beats a file's pickup, and --no-matrix beats a file's matrix", async () => {
  const { stderr, status } = await campus(
    `${JOB} --games 1 --config ${save('a.json', '{"pickup": "shuffled", "cycles": false}')}`,
  );
  expect([status, stderr.split('\n')[0]]).toEqual([0, 'Note: "pickup" is not used, since --matrix is given.']);
  const file = save('b.json', '{"matrix": true, "vary": "ace-low", "games": 1}');
  expect((await json(`war compare --config ${file} --no-matrix`)).vary).toBe('aceLow');
});

test.each([
  ['--vary pickup', 'cannot be used together'],
  ['--pickup shuffled', 'cannot be used together'],
  ['--pickups shuffled,as-laid', 'cannot be used together'],
  ['--cycles', 'cannot be used together'],
  ['--players 3', 'it is for 2 players, not 3'],
  ['--games 2T', 'the limit of --games is 1,000,000,000,000'],
  ['--games 1T --csv no/such/folder.csv', 'Cannot write'],
  ['--p1-holds A,A,A,A,A', 'the deck has 4'],
])('refuses %s', (flags, cause) => expectRefusal(`war compare --matrix ${flags}`, cause));
