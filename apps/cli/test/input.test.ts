import { mkdirSync, openSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { binary } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { save, scratch } from './scratch';

async function commandsUnder(path) {
  const listing = (await stdoutOf([...path, '--help'])).split('Commands:')[1]?.split('Examples:')[0] ?? '';
  const names = [...listing.matchAll(/^ {2}(\w+)/gm)].map(([, name]) => name).filter((name) => name !== 'help');
  return [path, ...(await Promise.all(names.map((name) => commandsUnder([...path, name])))).flat()];
}

test('every --help has examples', async () => {
  const commands = await commandsUnder([]);
  expect(commands).toContainEqual(['war', 'sim']);
  for (const path of commands) expect(await stdoutOf([...path, '--help'])).toContain('Examples:\n  $ campus');
});

test.each([
  ['war sim --games 0', '--games cannot be "0"'],
  ['war sim --games -5', 'the least is 1'],
  ['war sim --games 1.000', 'ambiguous'],
  ['war sim --games 2e15', 'the limit is 1,000,000,000,000,000'],
  ['war sim --threads 257', 'the limit is 256'],
  ['war sim --max-rounds 2e9', 'the limit is 1,000,000,000'],
  ['war sim --suits 81', '1,053 cards'],
  ['war sim --pickup shufled', 'Did you mean "shuffled"?'],
  ['war sim --gmes 5', 'Did you mean --games?'],
  ['war sim 5', 'too many arguments'],
  ['war sim --seed=', '--seed is empty'],
  ['war compare --vary pickup --vary when-short', '--vary is given twice'],
  ['war sim --config a.json --config b.json', '--config is given twice'],
  ['war sim --csv --jsno', '--csv needs a value before --jsno'],
  ['war compare --vary pickup=', 'such as --vary pickup=winner-first,loser-first'],
  ['war simm', 'Did you mean sim?'],
  ['war play --p1 AS,ZZ --p2 K', '--p1: Unknown card "ZZ" (card 2)'],
  ['war play --p1 AS', '--p2 is missing'],
  ['war play --p1 AS --p2 ,', '--p2: The hand is empty'],
  ['war play --p1 AS --deal x', 'cannot be used together'],
  ['war play --deal missing.txt', 'Cannot read missing.txt: there is no such file'],
  ['war play --deal .', 'it is a folder'],
  ['war play --encoding ansi', 'windows-1252 (ANSI)'],
  ['war play --deal - --config -', 'only one file'],
])('refuses %s', (command, cause) => expectRefusal(command, cause, { input: '{}' }));

describe('files', () => {
  test("Notepad's UTF-16 reads as the clean file does", async () => {
    const file = save('wide.txt', Buffer.from('\uFEFFFriday\r\n\r\nA♠ 2♥\r\n;;\r\nK♦\r\n', 'utf16le'));
    expect(await json(`war play --deal ${file}`)).toEqual(await json('war play --p1 AS,2H --p2 KD'));
  });

  test('each line that is skipped as a title gets a note', async () => {
    const { status, stderr } = await campus('war deal --deal -', { input: 'Friday\r\n# mine\r\nSeed: 42\r\nAS\r\nKH' });
    expect({ status, stderr }).toEqual({
      status: 0,
      stderr:
        'Note: stdin, line 1: "Friday" is skipped as a title.\nNote: stdin, line 3: "Seed: 42" is skipped as a title.\n',
    });
  });

  test('an output never replaces the file that stdout goes to', () => {
    const path = `${scratch}/${save('log.txt', 'keep')}`;
    const { status, stderr } = binary('war sim --games 3 --csv log.txt', {
      stdio: ['pipe', openSync(path, 'a'), 'pipe'],
    });
    expect(stderr).toContain('it is where this command prints');
    expect([status, readFileSync(path, 'utf8')]).toEqual([2, 'keep']);
  });

  test('large and binary ones are refused', async () => {
    await expectRefusal(`war play --deal ${save('big.txt', ' '.repeat(2 ** 20 + 1))}`, 'limit of 1 MB');
    await expectRefusal(`war play --deal ${save('deal.xlsx', 'PK\x03\x04\0\0')}`, 'not a text file');
  });
});

describe('a parameter file', () => {
  const play = (text, flags = '') => json(`war play --config ${save('rules.json', text)} ${flags}`.trim());

  test.each([
    '{"maxRounds": 1000, "pickup": "won-pile"}',
    '\uFEFF{\r\n// mine\r\n"max-rounds": "1,000", /* ours */ "PICKUP": "Won Pile",\r\n}',
    '# mine\n{"MAX_ROUNDS": 1e3\n,\n"pickup": "won_pile"}\n;;\n',
  ])('%j is read', async (text) =>
    expect((await play(text)).rules).toMatchObject({ maxRounds: 1000, pickup: 'won-pile' }),
  );

  test('yields to flags', async () => {
    const result = await play('{"maxRounds": 5, "faceDown": 1, "deal": "gone.txt"}', '--max-rounds 7 --p1 A --p2 K');
    expect(result.rules).toMatchObject({ maxRounds: 7, faceDown: 1 });
  });

  test('says which key a flag has ruled out', async () => {
    const { stderr } = await campus(
      `war sim --games 1 --csv rows.csv --config ${save('run.json', '{"checkpoint": "c"}')}`,
    );
    expect(stderr).toContain('Note: "checkpoint" is not used, since --csv is given.');
  });

  test('keeps every digit of a seed', async () =>
    expect((await play('{"seed": 12345678901234567890}')).seed).toBe('12345678901234567890'));

  test('names files from its own folder', async () => {
    mkdirSync(`${scratch}/class`);
    save('class/deal.txt', '2\n3');
    expect((await json(`war play --config ${save('class/game.json', '{"deal": "deal.txt"}')}`)).winner).toBe(2);
  });

  test("may hold another command's keys, which are pointed out", async () => {
    const { status, stderr } = await campus(`war play --config ${save('both.json', '{"games": "1M", "seed": 1}')}`);
    expect({ status, stderr }).toEqual({ status: 0, stderr: 'Note: war play does not use "games".\n' });
  });

  test.each([
    ['{\n"maxRonds": 5}', 'line 2: Unknown key "maxRonds". Did you mean "maxRounds"?'],
    ['{"pickup": "high"}', 'Did you mean "high-first"?'],
    ['{\n"maxRounds": 5\n"faceDown": 1}', 'line 3: Broken JSON (comma expected)'],
    ['{"maxRounds": 1.000}', 'ambiguous'],
    ['{"maxRounds": 5, "max-rounds": 6}', 'set twice'],
    ['{"rules": {"maxRounds": 5}}', 'Keys are flat'],
    ['{"p1": "A", "deal": "x"}', 'bad.json: --p1 and --deal cannot be used together'],
    ['{"seed": null}', 'not null'],
    ['{"report": false}', 'report is not a switch'],
    ['{"deal": "out\\new.txt"}', 'write / between folders'],
    ['[1]', 'holds one object'],
    ['', 'Broken JSON'],
  ])('%j is refused', (text, cause) => expectRefusal(`war play --config ${save('bad.json', text)}`, cause));
});
