// What holds for every flag of every command.
import { LONG } from '@campus/testing';
import { beforeAll, describe, expect, test } from 'vitest';
import { binary } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { save } from './scratch';
import { COMMANDS, jobOf, prepareJobs } from './commands';

beforeAll(prepareJobs);

/** Two values for each kind of flag that has no choices. */
const SAMPLES = {
  n: ['3', '4'],
  x: ['2', '3'],
  text: ['a', 'b'],
  file: ['a.json', 'b.json'],
  stage: ['atlantis-1', 'atlantis-2'],
  cards: ['A', 'K'],
  rule: ['ace-low', 'pickup'],
  command: ['a', 'b'],
  lines: ['a', 'b'],
  folder: ['a', 'b'],
  seconds: ['60', '70'],
  percent: ['1%', '2%'],
  skill: ['0.1', '0.2'],
  'I/N': ['1/2', '2/2'],
  '--encoding': ['latin1', 'utf-8'],
  '--team': ['coral-lancer,tide-oracle,kelp-warden', 'kelp-warden,tide-oracle,coral-lancer'],
  '--pickups': ['as-laid,shuffled', 'shuffled,as-laid'],
  '--starters': ['bomb', 'color-bomb'],
  '--attempts': ['100', '101'],
  '--edition': ['1', '2'],
  '--rows': ['5', '6'],
  '--cols': ['5', '6'],
  '--mechanics': ['jelly', 'crates'],
  '--charm': ['none', 'long-spear'],
};

/** Two ways to give a flag, as arguments. */
function samplesOf({ long, setting: { placeholder, choices } }) {
  if (!placeholder) return [long.replace('--', '--no-'), long];
  return (choices ?? SAMPLES[long] ?? SAMPLES[placeholder]).slice(0, 2).map((value) => `${long} ${value}`);
}

/** A command's job, without a flag that it has already. */
const jobWithout = (name, ...flags) => jobOf(name).replace(new RegExp(` (${flags.join('|')}) \\S+`, 'g'), '');

/** Each grading keeps its failing games in a new folder. */
const outcomeOf = ({ status, stdout }) => [status, stdout.replace(/failed-games.\d+/g, '')];

/** Those that a user would expect to add up. */
const ADDITIVE = ['file', 'stage', 'cards', 'rule', 'list', 'command', 'lines', 'folder'];

test.each(COMMANDS)('no flag of $name that is given twice is dropped unsaid', LONG, async ({ name, flags }) => {
  for (const flag of flags) {
    const [first, second] = samplesOf(flag);
    // Generating levels for each flag would take too long.
    const job = jobWithout(name, flag.long, ...(name === 'level generate' ? ['--out'] : []));
    if (ADDITIVE.includes(flag.setting.placeholder)) {
      await expectRefusal(`${job} ${first} ${second}`, `campus: ${flag.long} is given twice: keep one.`);
      continue;
    }
    const [twice, once] = [await campus(`${job} ${first} ${second}`), await campus(`${job} ${second}`)];
    expect(twice.stderr).toContain(`Note: ${flag.long} is given more than once, and the last counts: `);
    expect(outcomeOf(twice), flag.long).toEqual(outcomeOf(once));
  }
});

test('a value that is only repeated needs no note', async () =>
  expect((await campus('war deal --seed 1 --json --seed 1 --json')).stderr).toBe(''));

describe.each(COMMANDS.filter(({ flags }) => flags.some(({ long }) => long === '--vary')))(
  '$name --vary',
  ({ name, flags }) => {
    // A varied charm comes on top of those of --charm.
    const others = flags.filter(({ long }) => !['--vary', '--config', '--charm'].includes(long));

    test.each(others)('is refused with the flag that it would override, $long', async (flag) => {
      const varied = flag.long.slice(2);
      const job = `${name} ${flag.setting.needs ? `--${flag.setting.needs}` : ''} --vary ${varied}=1,2`;
      for (const sample of samplesOf(flag)) {
        const { status, stderr } = await campus(`${job} ${sample}`);
        expect([status, stderr]).toEqual([2, expect.stringMatching(/ cannot be used together: choose one\.\n$/)]);
      }
    });
  },
);

test.each([
  ['war compare --vary MAX_ROUNDS=50,90 --max-rounds 70', '--max-rounds and --vary max-rounds cannot be used together'],
  ['war compare --vary pickup --pickups as-laid,as-laid', '--pickups and --vary pickup cannot be used together'],
  ['war compare --vary pickups=as-laid,as-laid --pickup shuffled', '--pickup and --vary pickups cannot'],
  ['battle sim --vary storm-health=1,2 --storm-health 3', '--storm-health and --vary storm-health cannot'],
  [`war compare --config ${save('vary.json', '{"vary": "jokers=1,2"}')} --jokers 3`, '--jokers and --vary jokers'],
])('%s is refused', (command, cause) => expectRefusal(command, cause));

test("--vary beats a parameter file's key, with a note", async () => {
  const config = save('course.json', '{"maxRounds": 70}');
  const { stdout, stderr } = await campus(`war compare --games 1 --vary max-rounds=50,90 --config ${config} --json`);
  expect(JSON.parse(stdout).summaries.map(({ rules }) => rules.maxRounds)).toEqual([50, 90]);
  expect(stderr).toContain('Note: "maxRounds" is not used, since max-rounds is varied.\n');
});

describe('a comma in the values of --vary', () => {
  const varying = (list) => [...jobOf('battle sim').split(' '), '--vary', `damage-scale=${list}`];

  test.each(['1,5;2,5', '1,5 2,5', '1,5, 2,5', '1; 1,5', '1,5,2,5'])('may be a decimal one in %s', (list) =>
    expectRefusal(varying(list), '"1,5" could be one number or two. Write 1.5 for one'),
  );

  test('may be one before a suffix', () =>
    expectRefusal('war compare --vary max-rounds=1,5k;2,5k', '"1,5k" could be one number or two'));

  test.each([
    ['1.5;2.5', [1.5, 2.5]],
    ['1,5', [1, 5]],
    ['1, 5', [1, 5]],
    ['1.5,2, 3', [1.5, 2, 3]],
  ])('parts the values of %s', async (list, values) => expect((await json(varying(list))).values).toEqual(values));
});

test.each(COMMANDS)('the binary runs $name', LONG, async ({ name }) =>
  expect(binary(jobOf(name))).toMatchObject({ status: 0, stdout: await stdoutOf(jobOf(name)) }),
);

test('the commands have the recorded flags', async () => {
  const lineOf = ({ flags, setting: { placeholder, choices } }) =>
    `  ${flags}${placeholder && choices ? `: ${choices.join(' ')}` : ''}\n`;
  const sections = COMMANDS.map(({ name, command, flags }) => {
    const shown = flags.filter(({ hidden }) => !hidden).map(lineOf);
    const hidden = flags.filter(({ hidden }) => hidden).map(({ long }) => long);
    return `campus ${name} ${command.usage()}\n${shown.join('')}${hidden.length > 0 ? `  and ${hidden.join(' ')}\n` : ''}`;
  });
  await expect(sections.join('\n')).toMatchFileSnapshot('../../../compatibility/api/campus.txt');
});
