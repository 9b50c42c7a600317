// An output replaces only an empty file, or an earlier output of its own kind.
import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { LONG } from '@campus/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { Output } from '../src/output/output';
import { underWay } from './binary';
import { campus, expectRefusal } from './campus';
import { examples, filesLike, read, save, scratch } from './scratch';
import { COMMANDS, jobOf, prepareJobs } from './commands';

beforeAll(prepareJobs);

const FILE_FLAGS = COMMANDS.flatMap(({ name, flags }) =>
  flags.filter(({ setting }) => setting.isPath).map(({ long, setting }) => ({ name, flag: long, setting })),
);
const WRITERS = FILE_FLAGS.filter(({ setting }) => setting.parse('x', '') instanceof Output);

const pageTitled = (title) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
:root { color-scheme: light dark; font: 15px/1.45 system-ui, sans-serif }
`;
const FIGURES = 'playerMoves,damageDealt,damageTaken,enemiesDefeated,hardestHit,longestCascade';

/** How the files of release 1.0.0 start. Add to these, and never change one. */
const RELEASED = {
  'war sim --report': [pageTitled('War'), pageTitled('War (partial result)')],
  'war sim --csv': ['', ',endless'].map((more) => `seed,game,winner,reason,rounds,wars,aces,strength${more}\n`),
  'war sim --checkpoint': [],
  'war compare --report': [pageTitled('War by face-down'), pageTitled('Which way of picking up wins?')],
  'war compare --csv': [
    'seed,faceDown,games,draws,capped,endless,firstEndless,meanRounds,medianRounds,p99Rounds,meanWars,' +
      'p1Wins,p1WinRate,p1WinRateLow,p1WinRateHigh,p2Wins,p2WinRate,p2WinRateLow,p2WinRateHigh\n',
    'seed,pickup,against,deals,wins,draws,losses,winRate,winRateLow,winRateHigh\n',
  ],
  'war enumerate --checkpoint': [],
  'war check --csv': ['file,valid,line,problem,pickups\n'],
  'war grade --csv': [],
  'war grade --report': [],
  'merge --report': [pageTitled('War')],
  'battle sim --csv': ['', 'bot,'].flatMap((varied) => [
    `seed,stage,${varied}game,lane1,lane2,lane3,result,wavesCleared,${FIGURES}\n`,
    `seed,${varied}game,lane1,lane2,lane3,result,sites,lastFoe,charms,${FIGURES}\n`,
  ]),
  'level sim --csv': [
    'file,name,rank,bot,seed,moves,attempts,wins,winRate,winRateLow,winRateHigh,wantedWinRate,movesNeeded,scoreP10,' +
      'scoreMedian,scoreP90,secondStar,thirdStar,mostMissedGoal,shuffles,stuckAttempts\n',
  ],
  'level sim --report': [pageTitled('Playtest')],
};

const USERS_FILES = [
  'player 1 plays Card is 4 of Spades\n',
  'Player 1,Player 2\nAS,KD\n',
  'file,valid,line,problem,pickups,grade\nann.txt,true,,,,A\n',
  pageTitled('War').replace('15px/1.45', '12pt'),
  readFileSync(`${examples}/cellar.json`, 'utf8'),
  'PK\x03\x04\0\0',
  `${'\n'.repeat(2 ** 16)}far down`,
];

/** What a flag writes to a new file. */
async function written({ name, flag }) {
  rmSync(join(scratch, 'new'), { force: true });
  expect((await campus(`${jobOf(name)} ${flag} new`)).status).toBe(0);
  return read('new');
}

test('the flags that write are all known here', () =>
  expect(WRITERS.map(({ name, flag }) => `${name} ${flag}`)).toEqual(Object.keys(RELEASED)));

test.each(COMMANDS)("no flag of $name changes a user's file that it is given", LONG, async ({ name, flags }) => {
  for (const { long } of flags.filter(({ required, hidden }) => required && !hidden)) {
    await campus(`${jobOf(name)} ${long} ${save('notes.txt', 'mine')}`);
    expect(read('notes.txt'), long).toBe('mine');
  }
});

describe.each(WRITERS)('$name $flag', (writer) => {
  const { name, flag } = writer;
  const command = `${jobOf(name)} ${flag}`;
  const isCheckpoint = flag === '--checkpoint';

  test("refuses a user's file before the work, from a parameter file too", async () => {
    const config = save('job.json', JSON.stringify({ [flag.slice(2)]: 'mine' }));
    for (const text of USERS_FILES) {
      save('mine', text);
      const { status, stdout, stderr } = await campus(`${command} mine`);
      expect([status, stdout]).toEqual([2, '']);
      expect(stderr).toMatch(new RegExp(`^campus: ${flag} would replace mine, which is not a .*\n$`));
      expect([read('mine') === text, filesLike('mine')]).toEqual([true, ['mine']]);
    }
    await expectRefusal(`${jobOf(name)} --config ${config}`, 'would replace mine');
  });

  test("replaces an empty file, its own output and the release's, with a BOM and CRLF or without", async () => {
    const own = await written(writer);
    const earlier = [own, ...RELEASED[`${name} ${flag}`], ...(isCheckpoint ? [] : ['\n'])];
    for (const text of ['', ...earlier, ...earlier.map((each) => `\uFEFF${each.replaceAll('\n', '\r\n')}`)]) {
      const { status, stderr } = await campus(`${command} ${save('out', text)}`);
      expect([status, read('out') === own], stderr).toEqual([0, true]);
    }
  });

  test('writes to a device', async () => expect((await campus(`${command} ${devNull}`)).status).toBe(0));

  test.skipIf(isCheckpoint || name === 'war check')("refuses a user's FILE.partial", async () => {
    await expectRefusal(`${command} side`, `would replace ${save('side.partial', 'mine')}`);
    expect([filesLike('side'), read('side.partial')]).toEqual([['side.partial'], 'mine']);
  });

  test.skipIf(flag !== '--csv')('has a BOM only where its text is not ASCII', async () => {
    expect(await written(writer)).toMatch(/^[a-z]/);
    save('José/game.txt', read('game.txt'));
    const jose = { 'war check': 'José/game.txt', 'war grade': 'José' }[name] ?? '--seed José';
    expect(await written({ name, flag: `${jose} ${flag}` })).toMatch(/^\uFEFF[a-z][^\uFEFF]*José[^\uFEFF]*$/);
  });
});

test("no output replaces another kind's, but War's reports are one kind", async () => {
  const replaced = [];
  for (const first of WRITERS) {
    const text = await written(first);
    for (const { name, flag } of WRITERS.filter((each) => each !== first)) {
      const { status } = await campus(`${jobOf(name)} ${flag} ${save('out', text)}`);
      if (status !== 2 || read('out') !== text) replaced.push(`${first.name} by ${name} ${flag}`);
    }
  }
  expect(replaced).toEqual([
    'war sim by war compare --report',
    'war sim by merge --report',
    'war compare by war sim --report',
    'war compare by merge --report',
    'merge by war sim --report',
    'merge by war compare --report',
  ]);
});

test("a wildcard after --csv does not cost the first student's transcript", async () => {
  const [ann, bob] = ['ann', 'bob'].map((name) => save(`class/${name}.txt`, read('game.txt')));
  await expectRefusal(
    `war check --csv ${ann} ${bob}`,
    'campus: --csv would replace class/ann.txt, which is not a CSV of "war check". It is left alone: name another file, or delete it first.\n',
  );
  expect(read(ann)).toBe(read('game.txt'));
});

test('the files beside an output are kept apart from others', async () => {
  const job = jobOf('war sim');
  await expectRefusal(`${job} --report run --checkpoint run.partial`, 'run.partial is named for two purposes');
  await expectRefusal(`${job} --checkpoint run`, `needs ${save('run.campus-lock', 'mine')} for its lock`);
  expect(read('run.campus-lock')).toBe('mine');
  mkdirSync(join(scratch, 'rows.partial'));
  await expectRefusal(`${job} --csv rows`, 'would replace rows.partial');
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test("a link to a user's file is refused too", async () => {
    symlinkSync(save('linked', 'mine'), join(scratch, 'link'));
    await expectRefusal(`${jobOf('war sim')} --csv link`, 'would replace link');
  });

  test('what is saved in its place during the run is kept, and so is the output', async () => {
    const { child, ended } = await underWay('war sim --games 1e12 --threads 1 --csv late');
    save('late.partial', 'mine');
    child.kill('SIGINT');
    const [, kept] = /would replace late\.partial.* is in (\S+)/.exec((await ended).stderr);
    expect([read('late.partial'), read(kept).slice(0, 10)]).toEqual(['mine', 'seed,game,']);
  });
});
