import { createGame, enumerate, playRound, RULE_TABLE, simulate } from '@campus/war-engine';
import { describe, expect, test } from 'vitest';
import { binary } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { read, save } from './scratch';

const RULES = {
  players: 3,
  pickups: ['high-first', 'as-laid', 'won-pile'],
  aceLow: true,
  lowestBeatsHighest: true,
  atCap: 'most-cards',
  maxRounds: 90,
};
const FLAGS =
  '--players 3 --pickups high-first,as-laid,won-pile --ace-low --lowest-beats-highest --at-cap most-cards --max-rounds 90';

/** The arguments of a printed command. */
const wordsOf = (command) => command.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", ''));

test.each(['play', 'deal', 'sim', 'compare', 'enumerate', 'check'])(
  'war %s has a flag for every rule',
  async (command) => {
    const flags = (await stdoutOf(`war ${command} --help`)).split('House rules:')[1].match(/^ {2}--[\w-]+/gm);
    expect(flags.map((flag) => flag.trim().replaceAll('-', ''))).toEqual(
      Object.keys(RULE_TABLE).map((key) => key.toLowerCase()),
    );
  },
);

test("flags and a parameter file both give the library's summary, on any number of threads", async () => {
  const summary = simulate({ games: 2000, seed: 1, rules: RULES });
  expect(JSON.parse(binary(`war sim --games 2k --seed 1 --threads 3 ${FLAGS} --json`).stdout)).toEqual(summary);
  expect(await json(`war sim --games 2k --seed 1 --config ${save('all.json', JSON.stringify(summary.rules))}`)).toEqual(
    summary,
  );
});

test.each([
  ['{"pickups": "Low First; as-laid"}', '', { pickups: ['low-first', 'as-laid'] }],
  ['{"pickups": ["low-first", "as-laid"]}', '--pickup shuffled', { pickup: 'shuffled' }],
  ['{"pickup": "shuffled"}', '--pickups as-laid,low-first', { pickups: ['as-laid', 'low-first'] }],
  ['{"aceLow": true, "lowestBeatsHighest": true}', '--no-ace-low', { lowestBeatsHighest: true }],
  ['{"aceLow": false, "players": 4}', '--ace-low --players 2', { aceLow: true }],
])('%s with "%s" plays %j', async (file, flags, rules) => {
  expect((await json(`war deal --seed 1 --config ${save('rules.json', file)} ${flags}`)).rules).toEqual(
    createGame({ seed: 1, rules }).rules,
  );
});

describe('more hands', () => {
  test('war play plays what war deal prints, for 52', async () => {
    const input = await stdoutOf('war deal --seed 9 --players 52');
    expect(await stdoutOf('war play --deal - --players 52', { input })).toBe(
      await stdoutOf('war play --seed 9 --players 52'),
    );
    await expectRefusal('war play --deal -', 'set "players" to 52', { input });
  });

  test('each may have a flag', async () => {
    expect(await json('war play --p1 2 --p2 K --p3 A')).toMatchObject({ winner: 3, seed: null, rules: { players: 3 } });
    expect((await json('war play --p1 2 --p2 K --p3 A --ace-low')).winner).toBe(2);
  });

  test("a seed is picked if any player's pickup needs one", async () => {
    expect((await json('war play --p1 A --p2 K --pickups as-laid,won-pile')).seed).toMatch(/^\d{9}$/);
  });
});

test('the summary has every player, and its command replays the longest game', async () => {
  const { stdout } = await campus(`war sim --games 2k --seed 1 ${FLAGS} --csv rows.csv`);
  const { wins, longest } = simulate({ games: 2000, seed: 1, rules: RULES });
  expect([...stdout.matchAll(/^ {2}Player \d +([\d,]+)/gm)].map(([, won]) => Number(won.replace(',', '')))).toEqual(
    wins,
  );
  expect(read('rows.csv').match(/^1,\d+,3,/gm)).toHaveLength(wins[2]);
  const replayed = await json(/Longest game.*\n {2}campus (.*)/.exec(stdout)[1]);
  expect(replayed).toMatchObject({ ...longest, rules: RULES });
});

test('a census has every player', async () => {
  const job = 'war enumerate --ranks 7 --suits 1 --players 3';
  expect(await json(`${job} --at-cap most-cards`)).toEqual(enumerate({ rules: { ranks: 7, suits: 1, players: 3 } }));
  expect(await stdoutOf(job)).toMatch(/Player 3 wins +1,140 /);
});

describe('--vary', () => {
  test.each([
    ['players=2,5', 'players', [undefined, 5]],
    ['ace-low', 'aceLow', [undefined, true]],
    ['at-cap', 'atCap', [undefined, 'most-cards']],
    [
      'pickups=as-laid,shuffled low-first, high-first',
      'pickups',
      [
        ['as-laid', 'shuffled'],
        ['low-first', 'high-first'],
      ],
    ],
  ])('takes %s', async (text, key, values) => {
    const { format, vary, summaries } = await json(['war', 'compare', '--games', '9', '--vary', text]);
    expect([format.version, vary, summaries.map(({ rules }) => rules[key])]).toEqual([2, key, values]);
  });

  test("of the pickup beats a file's pickup for each player", async () => {
    const { format, summaries } = await json(
      `war compare --games 9 --vary pickup=shuffled,won-pile --config ${save('each.json', '{"pickups": "as-laid,as-laid"}')}`,
    );
    expect([format.version, ...summaries.map(({ rules }) => rules.pickup)]).toEqual([2, 'shuffled', 'won-pile']);
  });

  test('tabulates every seat, in the terminal and as CSV', async () => {
    const { stdout } = await campus('war compare --vary players=2,3 --games 100 --seed =1 --csv seats.csv');
    const { wins, rounds } = simulate({ games: 100, seed: '=1', rules: { players: 3 } });
    expect(stdout).toMatch(new RegExp(`player 3 wins\n.*\n  3 +${wins[1]}.00% \\S+ +${wins[2]}.00%`));
    const [headings, ...rows] = read('seats.csv')
      .trimEnd()
      .split('\n')
      .map((line) => line.split(','));
    expect(rows.map((row) => Object.fromEntries(headings.map((heading, i) => [heading, row[i]])))).toMatchObject([
      { seed: "'=1", players: '2', endless: '', p3Wins: '' },
      { players: '3', games: '100', meanRounds: String(rounds.mean), p3Wins: String(wins[2]) },
    ]);
  });
});

describe('the first endless game', () => {
  test.each([
    [
      'war sim --games 50 --seed 1 --pickup player1-first --players 3 --cycles',
      'seed=1&game=5&pickup=player1-first&players=3',
    ],
    [
      'war compare --games 50 --seed 1 --pickup player1-first --vary players=6 --cycles',
      'seed=1&game=6&pickup=player1-first&players=6',
    ],
    ['war enumerate --ranks 7 --suits 1 --players 3', 'ranks=7&suits=1&players=3&p1=8C+QC+9C&p2=KC+10C&p3=AC+JC'],
  ])('of "%s" comes with a command and a link', async (job, query) => {
    const [, command, link] = /First endless game.*\n {2}campus (.*)\n {2}In the web app: (.*)/.exec(
      await stdoutOf(job),
    );
    expect((await json(wordsOf(command))).cycle).not.toBeNull();
    expect(link).toBe(`#/war?${query}`);
  });

  test('is not named where none is proved', async () => {
    expect(await stdoutOf('war sim --games 50 --seed 1 --pickup player1-first')).not.toContain('First endless');
  });
});

test.each([
  ['a game in mid-play', { from: playRound(createGame({ seed: 1 })).game }, 'Started from 1 round played'],
  ['a function', { rules: { pickup: ({ cards }) => cards } }, 'pickup for each player function '],
])("a library's shards of %s merge, and no command claims to replay them", async (_, options, heading) => {
  const shards = [0, 1].map((i) => {
    const summary = simulate({ games: 5, firstIndex: 5 * i, seed: 1, ...options });
    return save(`own-${i}.json`, JSON.stringify({ ...summary, shard: { index: i + 1, count: 2, total: 10 } }));
  });
  const { stdout } = await campus(['merge', ...shards]);
  expect(stdout).toContain(heading);
  expect(stdout).toMatch(/Longest game.*\n {2}game \d\n/);
  const plain = save('plain.json', await stdoutOf('war sim --games 10 --seed 1 --shard 2/2'));
  await expectRefusal(['merge', shards[0], plain], 'plain.json is a shard of another job');
});

describe('a checkpoint', () => {
  const job = 'war sim --games 9 --seed 1';

  test.each([
    ['', '--ace-low', 'its aceLow is not set, and here it is true'],
    ['--ace-low', '', 'its aceLow is true, and here it is not set'],
    ['--pickups as-laid,shuffled', '--pickups shuffled,as-laid', 'its pickups is ["as-laid","shuffled"]'],
  ])('of "%s" carries on, and is refused for "%s"', async (flags, others, cause) => {
    const run = `${job} --checkpoint ${save('run.json', '')}`;
    expect(await json(`${run} ${flags}`)).toEqual(await json(`${run} ${flags}`));
    expect(JSON.parse(read('run.json')).format.version).toBe(2);
    await expectRefusal(`${run} ${others}`, cause);
  });

  test('of a census takes no notice of the cap', async () => {
    const run = 'war enumerate --ranks 4 --suits 1 --checkpoint census.json';
    expect(await json(`${run} --at-cap most-cards`)).toEqual(await json(run));
    expect(JSON.parse(read('census.json')).format.version).toBe(2);
  });
});

test.each([
  ['war sim --players 53', 'the limit is 52'],
  ['war sim --players 9 --ranks 2', 'too few for 9 players'],
  ['war sim --pickups as-laid', 'There are 2 players, but 1 pickup'],
  ['war sim --pickups as-laid,lowfirs', 'Item 2 of --pickups cannot be "lowfirs". Did you mean "low-first"?'],
  ['war sim --pickups as-laid --pickups shuffled', '--pickups is given twice'],
  ['war sim --pickup as-laid --pickups as-laid,shuffled', 'cannot be used together'],
  ['war play --p1 A --p2 K --p4 Q', '--p3 is missing'],
  ['war play --p1 A --p2 K --players 3', '--p3 is missing'],
  ['war play --p1 A --p2 K --p3 Q --players 2', '--p3 is given, but there are only 2 players'],
  ['war compare --vary pickups', 'needs a list of values'],
  ['war enumerate --ranks 3 --pickups as-laid,shuffled', 'fixed pickup'],
])('refuses %s', (command, cause) => expectRefusal(command, cause));
