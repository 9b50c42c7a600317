import { act, chooseAction, createBattle, describe as describeEvent, stageOf, STAGES } from '@campus/battle';
import { sweep } from '@campus/testing';
import { describe, expect, test } from 'vitest';
import { answerTo } from '../src/battle/answer';
import { binary, underWay } from './binary';
import { campus, expectRefusal, json, stdoutOf } from './campus';
import { filesLike, read, save } from './scratch';

describe('battle play', () => {
  test('asks again after each kind of mistake, then plays the hint', async () => {
    const [, row, col, way] = /row (\d), column (\d) with the tile (?:to its )?(\w+)/.exec(
      await stdoutOf('battle play --seed 7', { input: 'hint\n' }),
    );
    const direction = { below: 'd', above: 'u' }[way] ?? way;
    const { status, stdout } = await campus('battle play --seed 7', {
      input: `oops\n9 9 up\n1 1 3 3\n${row}${col}${direction}\nquit\n`,
    });
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /C1 [^]*E1 [^]*not a move[^]*off the board[^]*do not share a side[^]*You swap[^]*The computer swaps[^]*Your moves +1\n/,
    );
  });

  test('a bot plays to defeat, and its run is one of the batch', async () => {
    expect(await stdoutOf('battle play --seed 7 --bot random')).toMatch(
      /hits .* for \d+[^]*Defeat: all your characters have fallen/,
    );
    expect((await json('battle play --seed 7/0 --bot greedy')).wavesCleared).toBe(
      (await json('battle sim --seed 7 --bot greedy --games 1')).wavesCleared.max,
    );
  });
});

describe('battle sim', () => {
  test('gives the same bytes on any number of threads', async () => {
    const job = `battle sim --games ${sweep(60, 2000)} --seed 1`;
    const [one, three] = [await stdoutOf(`${job} --threads 1`), binary(`${job} --threads 3`).stdout];
    expect(one).toMatch(/First waves won[^]*Coral Lancer[^]*valhalla[^]*red in lane 1/);
    expect(three).toBe(one);
  });

  test('takes a change of balance from a parameter file', async () => {
    const file = save('balance.json', '{"character-health": 3, "valhalla_agility": "1.5"}');
    const changed = await json(`battle sim --games 100 --seed 1 --config ${file}`);
    expect(changed.rules).toMatchObject({ characterHealth: 3, tweaks: { valhallaAgility: 1.5 } });
    expect(changed.firstWave.wins).toBeGreaterThan((await json('battle sim --games 100 --seed 1')).firstWave.wins);
  });

  test.each([
    ['--bot gredy', 'Did you mean "greedy"?'],
    ['--damage-scale 1,5', 'with a point'],
    ['--ice-health 0', 'positive'],
    ['--enemy-health 5000', 'from 0.001 to 1000'],
  ])('refuses %s', (flags, cause) => expectRefusal(`battle sim ${flags}`, cause));
});

test('battle sim --stage all reports the twelve stages in order', async () => {
  const { stages } = await json('battle sim --stage all --games 5 --seed 1');
  expect(stages.map(({ id, games }) => `${id} ${games}`)).toEqual(
    ['atlantis', 'valhalla', 'underwild'].flatMap((realm) => [1, 2, 3, 4].map((n) => `${realm}-${n} 5`)),
  );
  expect((await json('battle sim --stage valhalla-2 --games 5 --seed 1')).stages).toEqual([stages[5]]);
  await expectRefusal('battle sim --stage atlantis-9', 'Did you mean');
});

describe('a flag on a stage', () => {
  test("replaces the stage's own value, and the result says so", async () => {
    const command =
      'battle sim --stage atlantis-2 --games 20 --seed 1 --enemy-health 2 --ice-health 3 --enemy-damage 1.4';
    const [{ rules, replaced }] = (await json(command)).stages;
    expect(rules).toMatchObject({ enemyHealth: 2, tweaks: { valhallaAgility: 1.65, iceHealth: 3 } });
    expect(replaced).toEqual({ enemyHealth: { from: 5.6, to: 2 }, iceHealth: { from: 1, to: 3 } });
    const note = '--enemy-health 2 in place of 5.6, --ice-health 3 in place of 1';
    expect(await stdoutOf(command)).toMatch(new RegExp(`atlantis-2 .*% +${note}\n`));
    expect(await stdoutOf(command.replace('sim', 'play').replace('--games 20', ''), { input: '' })).toContain(note);
  });

  test('cannot resize a board with holes', () =>
    expectRefusal('battle sim --stage all --rows 7', 'valhalla-1: This stage has holes or stones'));
});

describe('--team', () => {
  const team = ['Spore Scout', 'Coral Lancer', 'Rune Druid'];

  test('fixes the characters by lane, however they are named, unlocked or not', async () => {
    const play = ['battle', 'play', '--stage', 'atlantis-1', '--bot', 'random', '--seed', '1'];
    for (const args of [
      ['--team', 'spore scout, Coral Lancer,RUNE_DRUID'],
      ['--team', 'underwild-nature atlantis-fire rune-druid'],
      ['--config', save('team.json', JSON.stringify({ team }))],
    ]) {
      expect((await json([...play, ...args])).team).toEqual(team);
    }
    const { characters } = await json('battle sim --games 9 --seed 1 --team spore-scout,coral-lancer,rune-druid');
    expect(characters.byUnit.map(({ games }) => games)).toEqual([0, 9, 0, 0, 0, 9, 0, 0, 9]);
  });

  test.each([
    ['spore-scout,coral-lancer', 'three characters'],
    ['spore-scout,coral-lancer,atlantis-fire', 'three different'],
    ['spore-scout,coral-lancer,rune-drood', 'Did you mean "Rune Druid"?'],
  ])('refuses %s', (names, cause) => expectRefusal(`battle sim --team ${names}`, cause));
});

describe('--vary', () => {
  test.each(['--stage atlantis-2', ''])(
    'gives for each value what that flag would, on the same seeds (%s)',
    async (stage) => {
      const command = `battle sim --games 30 --seed 1 ${stage}`;
      expect(await json(`${command} --vary enemy-health=2,3.5`)).toEqual({
        format: { name: 'campus-battle-comparison', version: 1 },
        vary: 'enemyHealth',
        values: [2, 3.5],
        summaries: await Promise.all([2, 3.5].map((health) => json(`${command} --enemy-health ${health}`))),
      });
    },
  );

  test('prints a row for each value, by stage', async () => {
    const rowsOf = async (flags) =>
      (await stdoutOf(`battle sim --games 2 --seed 1 ${flags}`))
        .match(/(?<=^ {2})\S+ +\S+/gm)
        .map((row) => row.replace(/ +/, ' '));
    expect(await rowsOf('--vary bot')).toEqual(['classic random', 'classic greedy', 'classic lookahead']);
    expect((await rowsOf('--stage all --vary computer=random,greedy')).slice(0, 3)).toEqual([
      'atlantis-1 random',
      'atlantis-1 greedy',
      'atlantis-2 random',
    ]);
  });

  test.each([
    ['enemy-helth=2', 'Did you mean "enemy-health"?'],
    ['enemy-health', 'needs a list of values'],
    ['enemy-health=2,5000', 'from 0.001 to 1000'],
  ])('refuses %s before any battle', (text, cause) => expectRefusal(`battle sim --games 1B --vary ${text}`, cause));

  test('keeps the rows so far after Ctrl-C', async () => {
    const run = await underWay('battle sim --games 1B --seed 1 --threads 1 --vary rows=6,7 --csv cut.csv --json');
    run.child.kill('SIGINT');
    const { status, stdout } = await run.ended;
    const { partial, values, summaries } = JSON.parse(stdout);
    expect([status, partial, values, filesLike('cut.csv')]).toEqual([130, true, [6], ['cut.csv.partial']]);
    expect(read('cut.csv.partial').trim().split('\n').length).toBe(summaries[0].games + 1);
  });
});

test('--csv has a row for each battle, in order, which battle play plays again', async () => {
  const flags = '--stage valhalla-4 --bot greedy';
  const { summaries } = await json(
    `battle sim ${flags} --games 40 --seed =S --vary enemy-health=3,4 --threads 3 --csv battles.csv`,
  );
  const [header, ...rows] = read('battles.csv')
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(header.join()).toBe(
    'seed,stage,enemyHealth,game,lane1,lane2,lane3,result,wavesCleared,playerMoves,damageDealt,damageTaken,enemiesDefeated,hardestHit,longestCascade',
  );
  expect(rows.map((row) => row.slice(0, 4).join())).toEqual(
    [3, 4].flatMap((health) => Array.from({ length: 40 }, (_, game) => `'=S,valhalla-4,${health},${game}`)),
  );
  expect(rows.slice(40).filter((row) => row[7] === 'won').length).toBe(summaries[1].stages[0].wins);
  const played = await json(`battle play ${flags} --enemy-health 4 --seed =S/17`);
  expect(rows[57].slice(4)).toEqual([
    ...played.team,
    played.won ? 'won' : 'lost',
    ...header.slice(8).map((key) => String(played[key])),
  ]);
});

describe('battle play --stage', () => {
  test('a person chooses a team, and wins by typing what a bot would do, abilities included', async () => {
    const team = ['Kelp Warden', 'Winter Valkyrie', 'Coral Lancer'];
    let { battle } = createBattle({ encounter: stageOf('atlantis-3').encounter, seed: 2, team });
    const typed = ['team', 'team kelp warden, spore scout, coral lancer', `team ${team}`, 'use 2 1', 'abilities'];
    const told = [];
    while (battle.turn) {
      const action = chooseAction(battle, battle.turn === 'player' ? 'greedy' : 'random');
      const { move, lane, target } = action;
      if (!move) typed.push(`use ${lane + 1}`, 'hint', 'team', `use c${lane + 1} ${target + 1}`);
      else if (battle.turn === 'player') {
        typed.push([move.from, move.to].flatMap(({ row, col }) => [row + 1, col + 1]).join(' '));
      }
      const outcome = act(battle, action);
      told.push(...outcome.events.flatMap(describeEvent).map(({ text }) => text));
      ({ battle } = outcome);
    }
    const { status, stdout } = await campus('battle play --stage atlantis-3 --seed 2', {
      input: `${typed.join('\n')}\n`,
    });
    expect([status, told.at(-1)]).toEqual([0, expect.stringContaining('Victory')]);
    expect(
      stdout
        .split('\n')
        .filter((line) => told.includes(line))
        .slice(-told.length),
    ).toEqual(told);
    for (const text of [
      'The Tide Gate\nHigh tide. Hits in the flooded lane',
      'no one character "spore scout" to choose',
      'Winter Grip takes 24 mana, and Winter Valkyrie has 0.',
      'E2 Magma Crab        Magma Pincer   Hits a foe for 16 tiles.',
      'High tide in lane 2',
      'READY: use 2',
      'Aim Winter Grip at E',
      'Try Winter Grip: type "use 2 ',
      'The team cannot change',
      'Frozen 2',
    ]) {
      expect(stdout).toContain(text);
    }
  });

  test('a heal keeps its mana while nobody is hurt, and the hint is a swap', () => {
    const team = ['Tide Oracle', 'Kelp Warden', 'Coral Lancer'];
    const { battle } = createBattle({ encounter: stageOf('atlantis-3').encounter, seed: 2, team });
    battle.teams.player[0].mana = 24;
    expect(answerTo('use 1 2', battle)).toBe('Healing Tide would change nothing now, so it keeps its mana.');
    expect(answerTo('hint', battle)).toMatch(/^Try swapping /);
  });

  test('draws holes and stones', async () => {
    const { stdout } = await campus('battle play --stage underwild-4 --seed 1', { input: '' });
    const cells = stdout
      .match(/^ \d {2}.*/gm)
      .map((line) => line.slice(4).replaceAll('│', '').padEnd(63).match(/.{7}/g));
    const layout = cells.map((row) => row.map((cell) => ({ '': '#', '▒▒▒': '%' })[cell.trim()] ?? '.').join(''));
    expect(layout).toEqual(stageOf('underwild-4').encounter.board.layout);
  });

  test('all goes on to the first defeat', async () => {
    const { earlier, id, won } = await json('battle play --stage all --bot greedy --seed 1');
    expect(earlier.length).toBeGreaterThan(1);
    expect([...earlier, { id, won }]).toMatchObject(
      STAGES.slice(0, earlier.length + 1).map((stage, i) => ({ id: stage.id, won: i < earlier.length })),
    );
  });
});
