import { hostname } from 'node:os';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { underWay } from './binary';
import { campus, expectRefusal, json } from './campus';
import { filesLike, read, save } from './scratch';

const ENDLESS = 'war sim --games 1e12 --seed 7 --threads 1 --json';
const SHORT = 'war sim --games 99 --seed 7';

const running = (checkpoint) => underWay(`${ENDLESS} --checkpoint ${checkpoint}`);

test('a second run on a checkpoint is refused, and the first keeps its lock', async () => {
  const { child } = await running('shared.json');
  for (const path of ['shared.json', './shared.json']) {
    await expectRefusal(
      `${ENDLESS} --checkpoint ${path}`,
      `${path} is in use by another run (process ${child.pid} on `,
    );
  }
  expect(child.exitCode).toBeNull();
});

test.each([
  ['on another machine', 'process 1 on elsewhere\n'],
  ['whose number a living process now has', `process ${process.pid} on ${hostname()}\n`],
  ['that died before it wrote its name', ''],
])('the lock of a dead run %s does not block, and is cleared', async (_, owner) => {
  save('dead.json.campus-lock', owner);
  let time = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (time += 2000));
  onTestFinished(() => clock.mockRestore());
  expect(await json(`${SHORT} --checkpoint dead.json`)).toEqual(await json(SHORT));
  expect(filesLike('dead')).toEqual(['dead.json']);
});

test('a refusal leaves no lock', async () => {
  expect((await campus(`${SHORT} --checkpoint ${save('notes.txt', 'mine')}`)).status).toBe(2);
  expect(filesLike('notes')).toEqual(['notes.txt']);
});

describe.skipIf(process.platform === 'win32')('a suspended run', () => {
  test('that wakes to find its checkpoint taken over stops, and writes nothing', async () => {
    const first = await running('taken.json');
    first.child.kill('SIGSTOP');
    const second = await running('taken.json');
    second.child.kill('SIGTERM');
    await second.ended;
    const saved = read('taken.json');
    first.child.kill('SIGCONT');
    expect(await first.ended).toMatchObject({ status: 1, stderr: expect.stringContaining("no longer this run's") });
    expect(read('taken.json')).toBe(saved);
  });
});
