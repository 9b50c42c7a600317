// What a batch does when its disk, its reader, its threads or its terminal fail it.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { lastOrAll, LONG } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { hurried, preloading, start, underLimit, underWay, until } from './binary';
import { campus, json, stdoutOf } from './campus';
import { filesLike, read, save, scratch } from './scratch';

const onPosix = describe.skipIf(process.platform === 'win32');
const onLinux = describe.skipIf(process.platform !== 'linux');
const SIM = 'war sim --games 5k --seed 7';
const ENDLESS = 'war sim --games 1e12 --seed 7 --json';

onPosix('past the limit on a file’s size', () => {
  test.each([`${SIM} --json`, 'war play --seed 7', 'battle sim --help'])('%s fails, and says why', (command) => {
    const { status, stderr } = underLimit('-f 1', `${command} > out.txt`);
    expect(stderr).toContain('campus: Cannot write the output: the file is too large');
    expect(status).toBe(1);
  });

  test('the old CSV stays, no temporary file does, and the summary is whole', async () => {
    await campus('war sim --games 1 --csv kept.csv');
    const old = read('kept.csv');
    const { status, stdout, stderr } = underLimit('-f 64', `${SIM} --json --csv kept.csv`);
    expect(stderr).toContain('campus: Cannot write kept.csv: the file is too large');
    expect([status, read('kept.csv'), filesLike('kept.csv')]).toEqual([1, old, ['kept.csv']]);
    expect(JSON.parse(stdout)).toEqual(await json(SIM));
  });

  test('a checkpoint keeps its last save, and the summary is whole', async () => {
    const { status, stdout, stderr } = underLimit('-f 1', `${SIM} --json --checkpoint tight.json`);
    expect(stderr).toContain('campus: Cannot write tight.json: the file is too large');
    expect([status, JSON.parse(stdout)]).toEqual([1, await json(`${SIM} --checkpoint tight.json`)]);
  });
});

onLinux('on a full disk', () => {
  test.each([
    [SIM, '--csv'],
    [SIM, '--report'],
    ['war compare --vary pickup --games 99 --seed 7', '--report'],
    ['merge only.json', '--report'],
  ])('%s %s names the file and prints the summary', async (command, flag) => {
    save('only.json', await stdoutOf(`${SIM} --shard 1/1`));
    const { status, stdout, stderr } = await campus(`${command} ${flag} /dev/full`);
    expect(stderr.match(/^campus: .*/gm)).toEqual([
      'campus: Cannot write /dev/full: there is no space left on the disk.',
    ]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: await stdoutOf(command) });
  });

  test('one file that fails does not cost the other', async () => {
    expect((await campus(`${SIM} --csv /dev/full --report saved.html`)).status).toBe(1);
    expect(read('saved.html')).toContain('</html>');
  });
});

onPosix('with a reader that has stalled', () => {
  /** A named pipe that is open for reading, and never read. */
  function stalledPipe(name) {
    execFileSync('mkfifo', [name], { cwd: scratch });
    return openSync(join(scratch, name), constants.O_RDONLY | constants.O_NONBLOCK);
  }

  // Its summary is larger than any pipe's buffer.
  const LONG_OUTPUT =
    'war compare --vary face-down=0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15 --games 9k --threads 1 --json';

  test.each(
    lastOrAll([
      ['SIGTERM', 143],
      ['SIGINT', 130],
    ]),
  )('%s ends a run that is printing', async (signal, code) => {
    const { child, output } = start(LONG_OUTPUT, hurried());
    child.stdout.pause();
    await until(() => expect(output.stderr).toContain('Played'));
    child.kill(signal);
    expect(await once(child, 'exit')).toEqual([code, null]);
  });

  test('SIGTERM ends a run whose CSV is stuck, with its summary', async () => {
    const reader = stalledPipe('stuck.csv');
    const { child, ended } = start(`${ENDLESS} --threads 1 --csv stuck.csv`, hurried());
    // The header and a row show that the batch is under way.
    let begun = '';
    await until(() => {
      const bytes = Buffer.alloc(100);
      begun += bytes.toString('utf8', 0, readSync(reader, bytes));
      expect(begun).toContain('\n7,0,');
    });
    // The pipe is full once nothing more fits in it.
    const writer = openSync(join(scratch, 'stuck.csv'), constants.O_WRONLY | constants.O_NONBLOCK);
    await until(() => expect(() => writeSync(writer, 'x')).toThrow('EAGAIN'));
    child.kill('SIGTERM');
    const { stdout, stderr } = await ended;
    [reader, writer].forEach((descriptor) => closeSync(descriptor));
    expect(stderr).toContain('Cannot write stuck.csv: its reader has stalled.');
    expect([child.signalCode, JSON.parse(stdout).partial]).toEqual(['SIGTERM', true]);
  });
});

onPosix('during --csv', () => {
  async function interrupt(name, signal) {
    const { child, ended } = await underWay(`${ENDLESS} --threads 1 --csv ${name}`);
    child.kill(signal);
    return { ...(await ended), pid: child.pid };
  }

  test.each(
    lastOrAll([
      ['SIGTERM', 143],
      ['SIGHUP', 129],
    ]),
  )('%s leaves the rows so far, and no temporary file', async (signal, code) => {
    const { status, stdout } = await interrupt(`${signal}.csv`, signal);
    expect([status, filesLike(signal)]).toEqual([code, [`${signal}.csv.partial`]]);
    expect(read(`${signal}.csv.partial`).trimEnd().split('\n')).toHaveLength(1 + JSON.parse(stdout).games);
  });

  test("kill -9 leaves a temporary file in view, and the next run clears it but no living run's", async () => {
    const { pid } = await interrupt('killed.csv', 'SIGKILL');
    expect(filesLike('killed')).toEqual([`killed.csv.campus-${pid}.tmp`]);
    const others = [`killed.csv.campus-${process.ppid}.tmp`, `killed.txt.campus-${pid}.tmp`].map((name) =>
      save(name, ''),
    );
    await campus('war sim --games 9 --csv killed.csv');
    expect(filesLike('killed')).toEqual(['killed.csv', ...others]);
  });
});

describe('a worker that dies', () => {
  const dying = (death) =>
    preloading(
      'dying',
      `const { parentPort } = require('node:worker_threads');
       let posts = 0;
       const post = parentPort?.postMessage.bind(parentPort);
       if (post) parentPort.postMessage = (message) => { if (message?.chunk && ++posts === 7) { ${death} } post(message); };`,
    );

  test.each(
    lastOrAll([
      ['process.exit(3)', 10_000, 'it ended with exit code 3.'],
      ['throw new Error("Out of luck.")', 1e9, 'Out of luck.'],
      ['process.exit(0)', 1e9, 'it ended with exit code 0.'],
    ]),
  )('by %s under a cap of %i fails the run, and keeps its checkpoint', async (death, cap, cause) => {
    const threads = cap > 1e5 ? 1 : 2;
    const command = `${ENDLESS} --max-rounds ${cap} --threads ${threads} --checkpoint ${save('died.json', '')}`;
    const { status, stdout, stderr } = await start(command, [...dying(death), ...hurried()]).ended;
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: '',
      stderr: `campus: A worker thread died before it delivered its games: ${cause}\n`,
    });
    const { result } = JSON.parse(read('died.json'));
    expect(result).toEqual(await json(`war sim --seed 7 --max-rounds ${cap} --games ${result.games}`));
  });
});

describe('where the kernel cannot start', () => {
  test('one note says why, even if only the workers lack it', async () => {
    const command = 'war compare --vary face-down=1,2 --games 9 --threads 1 --max-rounds 1e6 --seed 7';
    const without = preloading(
      'without',
      "if (!require('node:worker_threads').isMainThread) delete globalThis.WebAssembly;",
    );
    const { stdout, stderr } = await start(command, without).ended;
    expect(stderr.match(/^Note: .*/gm)).toEqual([expect.stringContaining('(WebAssembly is not defined)')]);
    expect(await campus(command)).toMatchObject({ stdout, stderr: expect.not.stringContaining('Note') });
  });

  test.skipIf(process.platform !== 'linux' || process.arch !== 'x64')(
    'under ulimit -v, the note has a cure',
    LONG,
    () => {
      const command = 'war sim --games 9 --seed 7 --threads 1';
      const [, cure] = /kernel cannot start.*(NODE_OPTIONS=[\w-]+)/.exec(underLimit('-v 4000000', command).stderr);
      expect(underLimit(`-v 4000000; export ${cure}`, command).stderr).toMatch(/^Played 9 games/);
    },
  );
});

describe('a rename that is refused', () => {
  const refusing = (times) =>
    preloading(
      'scanner',
      `const fs = require('node:fs');
       const { rename } = fs;
       let left = ${times};
       fs.rename = (from, to, done) => (left-- > 0 ? done(Object.assign(new Error(), { code: 'EPERM' })) : rename(from, to, done));`,
    );

  test('for a moment is tried again', async () => {
    const { status } = await start('war sim --games 9 --csv scanned.csv', refusing(3)).ended;
    expect([status, filesLike('scanned')]).toEqual([0, ['scanned.csv']]);
  });

  test('for good leaves the whole temporary file, and says where', async () => {
    const { status, stderr } = await start('war sim --games 9 --csv open.csv', [...refusing(Infinity), ...hurried()])
      .ended;
    const [, temporary] = /Cannot write open\.csv: .*another program.* is in (\S+)/.exec(stderr);
    expect([status, read(temporary).trimEnd().split('\n').length]).toEqual([1, 10]);
  });
});
