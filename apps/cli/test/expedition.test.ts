// Outcomes are held against the rules' own, or against what was stored.
import { readFileSync } from 'node:fs';
import { expeditionsReportOf, NEWEST_EDITION, tallyExpeditions } from '@campus/battle';
import { interval, percent } from '@campus/reports';
import { lastOrAll, LONG, sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { binary, underWay } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { filesLike, read, save } from './scratch';

const SIM = 'battle sim --expedition --seed 1';
const TEAM = ['Kelp Warden', 'Tide Oracle', 'Lantern Fox'];
const { charms: CHARMS, ranks: RANKS } = NEWEST_EDITION;
const [FIRST, SECOND, THIRD] = CHARMS;

const tallyOf = (options, onRun) => tallyExpeditions({ seed: '1', bot: 'random', firstIndex: 0, ...options }, onRun);
const reportOf = (options) => expeditionsReportOf(NEWEST_EDITION, tallyOf(options));
const cellsOf = (text) => text.split('\n').map((line) => line.trim().split(/ {3,}/));

test.each(lastOrAll([1, 3]))('--json is the report of the runs that the flags name, on %i threads', (threads) => {
  const [games, bot] = sweep([2, 'random'], [4, 'greedy']);
  const flags = `--bot ${bot} --games ${games} --rank 2 --team kelp-warden,tide-oracle,lantern-fox --charm ${SECOND.id},${FIRST.id}`;
  const charms = [SECOND.id, FIRST.id];
  expect(JSON.parse(binary(`${SIM} ${flags} --threads ${threads} --json`).stdout)).toEqual({
    format: { name: 'campus-expedition-summary', version: 1 },
    seed: '1',
    bot,
    edition: NEWEST_EDITION.number,
    rank: 2,
    team: TEAM,
    startingCharms: charms,
    ...reportOf({ bot, games, rank: 2, team: TEAM, charms }),
  });
});

test('--edition 1 gives the summary that was stored before there were editions', async () => {
  const stored = JSON.parse(
    readFileSync(new URL('../../../compatibility/stored/expedition-summary-v1.json', import.meta.url), 'utf8'),
  );
  const now = await json(`battle sim --expedition --edition 1 --seed ${stored.seed} --games ${stored.games}`);
  expect(now).toMatchObject({ ...stored, edition: 1 });
  expect(now.foes.flatMap(({ id, boss }) => (boss ? id : []))).toEqual(['anchor-queen', 'hoard-jarl', 'mother-moss']);
});

test('the text has the win rate, and an ending for every run', async () => {
  const { winRate, byCharacter, charms: held } = reportOf({ games: 10, charms: [FIRST.id] });
  const { stdout } = await campus([...`${SIM} --games 10 --charm`.split(' '), FIRST.name.toUpperCase()]);
  const [heading, overall, endings, characters, charms] = stdout.split('\n\n').map(cellsOf);
  expect(heading.flat()).toEqual([
    'The Expedition: 10 runs of the random bot at rank 1, seed "1"',
    `Charms from the start: ${FIRST.name}`,
  ]);
  expect(overall[1]).toEqual(['Runs won', percent(winRate.value), interval(winRate)]);
  expect(endings.slice(1).reduce((sum, [, share]) => sum + parseFloat(share), 0)).toBe(100);
  expect(characters.length).toBe(1 + byCharacter.length);
  const [{ games, winRate: withFirst }] = held;
  expect(charms).toContainEqual([FIRST.name, String(games), percent(withFirst.value), interval(withFirst)]);
});

test('--csv has a row for each run, in order', async () => {
  await json(`${SIM} --games 5 --vary rank=1,3 --threads 2 --csv runs.csv`);
  const rows = [];
  for (const rank of [1, 3]) {
    tallyOf({ games: 5, rank }, ({ gameIndex, team, foes, end }) => {
      const ending = [end.result, end.path.length, foes.at(-1), end.charms.join(' ')];
      rows.push(`${[1, rank, gameIndex, team, ending, Object.values(end.figures)].join()}\n`);
    });
  }
  expect(read('runs.csv')).toBe(
    'seed,rank,game,lane1,lane2,lane3,result,sites,lastFoe,charms,playerMoves,damageDealt,damageTaken,enemiesDefeated,hardestHit,longestCascade\n' +
      rows.join(''),
  );
});

describe('--vary', () => {
  test('charm=all plays with no further charm, and then with each that is not held', async () => {
    const { values, summaries } = await json(`${SIM} --games 1 --threads 1 --charm ${SECOND.id} --vary charm=all`);
    const others = CHARMS.map(({ id }) => id).filter((id) => id !== SECOND.id);
    expect(values).toEqual(['none', ...others]);
    expect(summaries.map(({ startingCharms }) => startingCharms)).toEqual([
      [SECOND.id],
      ...others.map((id) => [SECOND.id, id]),
    ]);
  });

  test('gives what each flag would, and its points above the first', async () => {
    const games = sweep(1, 2);
    const command = `${SIM} --games ${games} --bot greedy`;
    const values = ['none', FIRST.id, THIRD.id];
    const summaries = await Promise.all(values.map((id) => json(`${command} --charm ${id}`)));
    const differences = summaries.map(({ wins }) => (100 / games) * (wins - summaries[0].wins));
    expect(await json(`${command} --vary charm=${values.join()}`)).toEqual({
      format: { name: 'campus-expedition-comparison', version: 1 },
      vary: 'charm',
      values,
      differences,
      summaries,
    });
    const rows = cellsOf(await stdoutOf(`${command} --vary charm=${values.join()}`));
    const { winRate } = summaries[2];
    expect(rows.slice(2, 5).map(([name]) => name)).toEqual(['Charm', 'none', FIRST.name]);
    expect(rows[5].slice(0, 4)).toEqual([
      THIRD.name,
      percent(winRate.value),
      interval(winRate),
      `${differences[2] > 0 ? '+' : ''}${differences[2]}.00`,
    ]);
  });

  test('takes ranks and bots', async () => {
    const played = async (flags) =>
      (await json(`${SIM} --games 1 ${flags}`)).summaries.map(({ bot, rank }) => `${bot} ${rank}`);
    expect(await played('--vary rank')).toEqual(RANKS.map((_, i) => `random ${i + 1}`));
    expect(await played('--rank 2 --vary bot=greedy,random')).toEqual(['greedy 2', 'random 2']);
  });
});

test.skipIf(process.platform === 'win32')('Ctrl-C gives the first runs of the batch', LONG, async () => {
  const run = await underWay(`${SIM} --games 1M --threads 1 --json --csv cut.csv`);
  run.child.kill('SIGINT');
  const { status, stdout } = await run.ended;
  const summary = JSON.parse(stdout);
  expect([status, filesLike('cut.csv')]).toEqual([130, ['cut.csv.partial']]);
  expect(summary).toMatchObject({ partial: true, ...reportOf({ games: summary.games }) });
});

test.each([
  ['--expedition --stage atlantis-1', '--expedition and --stage cannot be used together'],
  ['--expedition --enemy-health 2', '--expedition and --enemy-health cannot be used together'],
  ['--expedition --ice-health 2', '--expedition and --ice-health cannot be used together'],
  ['--expedition --max-moves 9', '--expedition and --max-moves cannot be used together'],
  ['--edition 1', '--edition needs --expedition.'],
  [`--expedition --edition ${NEWEST_EDITION.number + 1}`, `the limit is ${NEWEST_EDITION.number}`],
  ['--expedition --edition 1 --charm slingshot', 'Edition 1 has no charm slingshot.'],
  ['--rank 2', '--rank needs --expedition.'],
  [`--no-expedition --charm ${FIRST.id}`, '--charm needs --expedition.'],
  ['--vary charm=all', '--vary charm needs --expedition.'],
  ['--expedition --vary hit', '--vary cannot be "hit". Use charm, rank or bot.'],
  [`--expedition --rank ${RANKS.length + 1}`, `the limit is ${RANKS.length}`],
  [`--expedition --charm ${FIRST.id}x`, `Did you mean "${FIRST.id}"?`],
  [`--expedition --vary charm=none,${FIRST.id}x`, `Did you mean "${FIRST.id}"?`],
  [`--expedition --charm ${FIRST.id},${FIRST.id}`, `--charm has ${FIRST.id} twice`],
  [`--expedition --charm ${FIRST.id} --vary charm=none,${FIRST.id}`, 'which --charm gives already'],
  ['--expedition --team kelp-warden,kelp-warden,tide-oracle', 'three different characters'],
])('%s is refused before any run', (flags, cause) => expectRefusal(`battle sim --games 1B ${flags}`, cause));

test('one parameter file serves expeditions and stages, with a note for each key that is not used', async () => {
  const notesOf = async (command, keys) => {
    const { status, stdout, stderr } = await campus(
      `${command} --json --config ${save('job.json', JSON.stringify({ seed: 1, games: 1, rank: 2, ...keys }))}`,
    );
    expect(status, stderr).toBe(0);
    const { format, rank, startingCharms } = JSON.parse(stdout);
    return [format.name, rank, startingCharms, ...stderr.match(/(?<=^Note: ).*/gm)];
  };
  expect(await notesOf('battle sim --expedition', { enemyHealth: 2, charm: [FIRST.id, SECOND.name] })).toEqual([
    'campus-expedition-summary',
    2,
    [FIRST.id, SECOND.id],
    '"enemyHealth" is not used, since --expedition is given.',
  ]);
  expect(await notesOf('battle sim --stage atlantis-1', { expedition: true })).toEqual([
    'campus-campaign-summary',
    undefined,
    undefined,
    '"expedition" is not used, since --stage is given.',
    '"rank" is not used without --expedition.',
  ]);
});
