// Files that users have stored must open in every later release.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  act,
  formatLayers,
  legalActions,
  mergePlaytests,
  parseLevel,
  parsePack,
  playtest,
} from '@campus/match3-engine';
import { readResults } from '@campus/reports';
import { parseCensus, parseSummary } from '@campus/war-engine';
import { describe, expect, test } from 'vitest';
import { campus, json, stdoutOf } from './campus';
import { save } from './scratch';

const pathOf = (name) => fileURLToPath(new URL(`../../../compatibility/stored/${name}`, import.meta.url));
const read = (name) => readFileSync(pathOf(name), 'utf8');
const stored = (name) => JSON.parse(read(name));
/** A result of War, as it is written today. */
const upgraded = (name) => JSON.parse(read(name), (key, value) => (key === 'version' ? 2 : value));

/** Without the versions, which a migration raises, and the stars, which rewarded slow play in these levels. */
const kept = (name) =>
  JSON.parse(read(name), (key, value) => (key === 'version' ? undefined : key === 'suggestedStars' ? null : value));

describe.each([
  [1, 'parameters.json'],
  [2, 'parameters-further-rules.json'],
])('of version %i', (version, parameters) => {
  const summary = upgraded(`summary-v${version}.json`);
  const sim = ['war', 'sim', '--config', pathOf(parameters)];

  test('a parameter file gives its summary, and the summary opens whole', async () => {
    expect(await json(sim)).toMatchObject(summary);
    expect(parseSummary(read(`summary-v${version}.json`))).toMatchObject(summary);
  });

  test.each(['summary', 'census'])('the shards of a %s merge', async (kind) => {
    const shards = [1, 2].map((i) => pathOf(`${kind}-shard-${i}-v${version}.json`));
    expect(await json(['merge', ...shards])).toMatchObject(upgraded(`${kind}-v${version}.json`));
  });

  test.each([
    ['summary', sim],
    [
      'census',
      [
        'war',
        'enumerate',
        '--config',
        save(`census-${version}.json`, JSON.stringify(stored(`census-v${version}.json`).rules)),
      ],
    ],
  ])('a shard of a %s merges with a new one', async (kind, command) => {
    const shards = [
      pathOf(`${kind}-shard-1-v${version}.json`),
      save('new.json', await stdoutOf([...command, '--shard', '2/2'])),
    ];
    expect(await json(['merge', ...shards])).toMatchObject(upgraded(`${kind}-v${version}.json`));
  });

  test('a census and a comparison open whole', () => {
    const [census, comparison] = ['census', 'comparison'].map((kind) => `${kind}-v${version}.json`);
    expect(parseCensus(read(census))).toMatchObject(upgraded(census));
    expect(readResults(read(comparison), '').map((result) => result.summary)).toMatchObject(
      upgraded(comparison).summaries,
    );
  });

  test('a half-finished checkpoint carries on', async () => {
    const checkpoint = save('old.json', read(`checkpoint-v${version}.json`));
    const { stdout, stderr } = await campus([...sim, '--json', '--checkpoint', checkpoint]);
    expect(stderr).toContain('20 of 40 games are done');
    expect(JSON.parse(stdout)).toMatchObject(summary);
  });
});

test('a matrix is still what its command prints, and the laboratory says why it does not open it', async () => {
  expect(await json('war compare --matrix --ranks 4 --games 20 --seed kept')).toMatchObject(stored('matrix-v1.json'));
  expect(() => readResults(read('matrix-v1.json'), '')).toThrow('This is a matrix of pickups');
});

test('a check still has its fields, whatever the wording of its problem', async () => {
  const { files, ...rest } = stored('check-v1.json');
  const input = await stdoutOf('war play --p1 4S,8H --p2 QH,9C');
  expect(JSON.parse(await stdoutOf('war check - --max-rounds 9 --json', { input }))).toMatchObject({
    ...rest,
    files: [{ ...files[0], problem: expect.stringMatching(/^Line 7: /) }],
  });
});

test.each([
  ['battle-summary-v1.json', ['battle', 'sim', '--games', '5']],
  ['campaign-summary-v1.json', ['battle', 'sim', '--games', '3', '--stage', pathOf('stage-v1.json')]],
  ['battle-comparison-v1.json', ['battle', 'sim', '--games', '2', '--vary', 'hit']],
  ['battle-run-v1.json', ['battle', 'play']],
  ['level-summary-v1.json', ['level', 'sim', '-', '--attempts', '5', '--win-rate', '40%'], read('level-v1.json')],
  ['level-run-v1.json', ['level', 'play', pathOf('level-v1.json')]],
])('%s is still what its command prints', async (name, command, input) => {
  expect(await json([...command, '--bot', 'greedy', '--seed', 'kept'], { input })).toMatchObject(kept(name));
});

test('a pack opens whole, and its tools still print what they did', async () => {
  expect(parsePack(read('pack-v1.json'))).toMatchObject({
    ...stored('pack-v1.json'),
    levels: stored('pack-v1.json').levels.map(({ level: { tiles, goals }, ...entry }) => ({
      ...entry,
      level: { tiles, goals },
    })),
  });
  save('pack.json', read('pack-v1.json'));
  save('results.csv', 'file,attempts,wins\n01-cups,100,50\n02-sand,100,9\n');
  const commands = {
    'summary-pack': ['sim', 'pack.json', '--attempts', '20', '--skill', '0.4'],
    tuning: ['tune', 'pack.json', '--attempts', '100', '--out', 'tuned'],
    generation: ['generate', '--count', '1', '--win-rate', '60%', '--out', 'made'],
    calibration: ['calibrate', 'pack.json', '--results', 'results.csv', '--attempts', '20'],
    check: ['check', 'tuned', '--baseline', pathOf('level-summary-pack-v1.json'), '--attempts', '50'],
  };
  for (const [name, command] of Object.entries(commands)) {
    const printed = await stdoutOf(['level', ...command, '--seed', 'kept', '--json']);
    expect(JSON.parse(printed.replaceAll('\\\\', '/'))).toMatchObject(stored(`level-${name}-v1.json`));
  }
});

test('a released summary is a baseline that its level passes', async () => {
  const command = ['level', 'check', '-', '--baseline', pathOf('level-summary-v1.json')];
  expect((await json(command, { input: read('level-v1.json') })).levels).toMatchObject([
    { status: 'same', editedKeys: [], attempts: 5 },
  ]);
});

/** The path of every value, with all the items of a list as one. */
const fieldsOf = (value, path = '') =>
  value && typeof value === 'object'
    ? [
        ...new Set(
          Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${path}.${key.replace(/^\d+$/, '#')}`)),
        ),
      ]
    : [path];

// The Expedition may be balanced anew, so its figures are not held.
test.each([
  ['expedition-summary-v1.json', []],
  ['expedition-comparison-v1.json', ['--vary', 'rank=1,2']],
])('%s has no field that its command has lost', async (name, flags) => {
  const printed = await json(['battle', 'sim', '--expedition', '--games', '2', '--seed', 'kept', ...flags]);
  expect(printed.format).toEqual(stored(name).format);
  expect(fieldsOf(printed)).toEqual(expect.arrayContaining(fieldsOf(stored(name))));
});

test.skipIf(process.platform === 'win32')('grades have lost no field', async () => {
  save('right/game', await stdoutOf('war play --seed 7'));
  save('silent/game', '');
  const { stdout } = await campus(['war', 'grade', 'right', 'silent', '--run', 'cat game', '--runs', '1', '--json']);
  const [printed, old] = [JSON.parse(stdout), stored('grades-v1.json')];
  expect(printed).toMatchObject({ format: old.format, folders: old.folders.map(({ status }) => ({ status })) });
  expect(fieldsOf(printed)).toEqual(expect.arrayContaining(fieldsOf(old)));
});

test('a stage file opens whole, and plays', async () => {
  expect(JSON.parse(await stdoutOf(['battle', 'stage', pathOf('stage-v1.json')]))).toMatchObject(
    JSON.parse(read('stage-v1.json')),
  );
  expect(
    await json(['battle', 'play', '--stage', pathOf('stage-v1.json'), '--bot', 'greedy', '--seed', '1']),
  ).toMatchObject({
    playerMoves: 30,
    damageDealt: 2744,
    damageTaken: 3841,
  });
});

test('a level opens whole and gives its playtest, which merges', async () => {
  const old = kept('playtest-v1.json');
  expect(parseLevel(read('level-v1.json'))).toMatchObject(kept('level-v1.json'));
  expect(
    (await json(['level', 'sim', pathOf('level-v1.json'), '--seed', 'kept', '--attempts', '20'])).levels,
  ).toMatchObject([old]);
  expect(mergePlaytests([stored('playtest-v1.json')])).toMatchObject(old);
});

test('an attempt plays on', () => {
  let attempt = JSON.parse(read('attempt-v1.json'));
  while (attempt.status === 'playing') attempt = act(attempt, legalActions(attempt)[0]).attempt;
  expect([attempt.score, formatLayers(attempt).tiles.join(' ')]).toEqual([
    590,
    '#GY.GY YRRGYR GGR$RR GRY+Y%Y ~~~~~Y ~~BR~G',
  ]);
});

test('a level of version 2 opens whole and gives its playtest, which merges with a new one', async () => {
  const [file, old] = [stored('level-v2.json'), stored('playtest-v2.json')];
  const level = parseLevel(file);
  expect(level).toMatchObject(file);
  const { levels } = await json([
    'level',
    'sim',
    pathOf('level-v2.json'),
    '--seed',
    'kept',
    '--attempts',
    '40',
    '--bot',
    'random',
  ]);
  expect(levels).toMatchObject([old]);
  expect(mergePlaytests([old])).toEqual(old);
  const played = (attempts, firstIndex) => playtest({ level, seed: 'kept', bot: 'random', attempts, firstIndex });
  expect(mergePlaytests([old, played(2, 40)])).toEqual(played(42, 0));
});

test('an attempt with pieces and layers of its own plays on', () => {
  let attempt = stored('attempt-own-pieces-v1.json');
  const summary = () => {
    const { tiles, layerMaps } = formatLayers(attempt);
    const rows = Object.entries({ tiles, ...layerMaps }).map(([name, lines]) => `${name} ${lines.join(' ')}`);
    return [
      `${attempt.status} ${attempt.score}, dug ${attempt.dug}, ${attempt.collected.letter} letters`,
      ...rows,
    ].join('\n');
  };
  expect(summary()).toMatchInlineSnapshot(`
    "playing 1520, dug true,false, 0 letters
    tiles #RBGGBB BGRaGGB GGBYRYR BYG-BGRG GGRBYt(1)B mRGGBw(2)w Rf(9)GRR|Gww
    honey ....... ....... ....... 1...... ....... ....... .......
    ice ....... ....... ....... ....... .....1. ....... .......
    sand ....... ....... ....... ....... ..1.... .21.... .......
    rug ...1... ...1... .11111. .111111 ...1111 ...1... ...1..."
  `);
  while (attempt.status === 'playing') attempt = act(attempt, legalActions(attempt)[0]).attempt;
  expect(summary()).toMatchInlineSnapshot(`
    "lost 2390, dug true,false, 2 letters
    tiles #BYGYBB RGBBYGG GRRGGRR BB-YRRYR GRRaYt(1)B mBGGBw(2)w Rf(0)GRR|Gww
    honey ....... ....... ....... ....... ....... ....... .......
    ice ....... ....... ....... ....... .....1. ....... .......
    sand ....... ....... ....... ....... ..1.... .11.... .......
    rug .111111 111111. .11111. .111111 .1.1111 .1.1... ...1..."
  `);
});

test('a timed attempt with a wall, a belt, a drop, a curtain and a seeker plays on', () => {
  let attempt = stored('attempt-mechanics-v1.json');
  const summary = () =>
    `${attempt.status} ${attempt.score}, ${attempt.secondsLeft} s: ${formatLayers(attempt).tiles.join(' ')}`;
  expect(summary()).toMatchInlineSnapshot(`"playing 470, 87.5 s: RRGRPGP BBPP%G^ YP%GRPP GBGBGYY PR^RPBG _______"`);
  for (let move = 0; move < 12; move++) {
    attempt = act(attempt, { type: 'wait', seconds: 3 }).attempt;
    attempt = act(attempt, legalActions(attempt)[0]).attempt;
  }
  expect(summary()).toMatchInlineSnapshot(`"playing 2890, 51.5 s: R%PBGYR GPRBRYP YBYRRPP RYPYGYY PGB*BPBG 1B^R1Y1"`);
});
