import { IS_FULL, sweep } from '@campus/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linesOf } from '../../test/built';
import {
  afterBattle,
  entering,
  started,
  stepsOf,
  TEAM,
  viaJson,
  FIRST,
  idsOf,
  SECOND,
  seeds,
} from '../../test/expeditions';
import { playExpedition } from '../batch/expeditions';
import { defineStage } from '../campaign/stage-file';
import { isAlive } from '../core/state/fighter';
import {
  advance,
  BOTS,
  chooseAction,
  chooseStep,
  createBattle,
  act,
  dailySeed,
  dayOf,
  EDITIONS,
  encounterOf,
  expeditionsReportOf,
  mergeTallies,
  openSites,
  readExpedition,
  readRecipe,
  refusalOf,
  replay,
  resultText,
  startExpedition,
  tallyExpeditions,
  withBattle,
} from '../index';

const healthsOf = ({ party }) => party.map(({ health }) => health);

describe('the map', () => {
  test('is what its seed has always given', () => {
    const { map, party } = startExpedition({ edition: 1, seed: dailySeed('2027-01-31') });
    const rows = map.map((sites) => sites.map(({ id, next }) => `${id}>${next.join('')}`).join(' '));
    expect([party.map(({ name }) => name).join(), ...rows]).toMatchInlineSnapshot(`
      [
        "Tide Oracle,Coral Lancer,Rune Druid",
        "cold-current>01 reef-patrol>1 kelp-forest>12",
        "forge>0 old-master>012 shrine>2",
        "old-ironclaw>0 lamprey-lord>01 sunken-colonnade>12",
        "old-ironclaw>01 camp>12 crab-nest>2",
        "camp>0 camp>0 hot-spring>0",
        "anchor-queen>012",
        "troll-bridge>0 giants-stair>012 barrow-field>2",
        "wishing-well>0 peddler>012 wolf-pack>2",
        "raiding-party>01 blood-moon-wolf>12 thunder-drummer>2",
        "sleeping-beast>01 troll-bridge>1 giants-stair>12",
        "camp>0 camp>0 stranded-hero>0",
        "hoard-jarl>012",
        "root-cellar>0 web-gallery>012 bat-roost>2",
        "forge>0 old-master>012 shrine>2",
        "thorn-thicket>0 lantern-widow>012 glowcap-hunters>2",
        "camp>0 root-cellar>012 briar-tyrant>2",
        "hot-spring>0 camp>0 camp>0",
        "mother-moss>",
      ]
    `);
  });

  test('has a boss at the end of each realm, a way to every site, and no ways that cross', () => {
    for (const seed of seeds(200)) {
      const { map } = startExpedition({ edition: 1, seed });
      const bosses = map.flatMap((sites, row) => (sites[0].kind === 'boss' ? `${row} ${sites[0].id}` : []));
      expect(bosses).toEqual(['5 anchor-queen', '11 hoard-jarl', '17 mother-moss']);
      for (const [row, sites] of map.slice(0, -1).entries()) {
        const targets = sites.flatMap(({ next }) => next);
        expect(new Set(targets).size).toBe(map[row + 1].length);
        expect(targets).toEqual(targets.toSorted());
      }
    }
  });
});

describe('a battle', () => {
  test('begins with the wounds that the team has', () => {
    const party = started().party.map((member, lane) => ({ ...member, health: [1, 450, 720][lane] }));
    const { battle } = entering('battle', 'reef-patrol', { party });
    expect(battle.teams.player.map(({ health, unit }) => `${health}/${unit.health}`)).toEqual([
      '1/540',
      '450/900',
      '720/720',
    ]);
  });

  test.each(EDITIONS)('of edition $number is an encounter that a stage file could hold, with any foe', (edition) => {
    const { party, burns } = started({ edition: edition.number });
    for (const { id } of edition.foes) {
      const encounter = encounterOf({
        edition: edition.number,
        foe: id,
        row: 17,
        rank: 7,
        party,
        charms: idsOf(edition.charms),
        burns,
      });
      expect(defineStage({ name: id, ...viaJson(encounter) }).encounter).toEqual(encounter);
    }
  });

  test('tells of no waves and no stars', () => {
    const endsOf = (rules) => {
      const usual = entering('battle', 'reef-patrol').battle.encounter;
      const outcomes = [createBattle({ encounter: { ...usual, rules: { ...usual.rules, ...rules } }, seed: 1 })];
      for (let { battle } = outcomes[0]; battle.turn; { battle } = outcomes.at(-1)) {
        outcomes.push(act(battle, chooseAction(battle, 'random')));
      }
      return [...linesOf(outcomes[0]), linesOf(outcomes.at(-1)).at(-1)];
    };
    expect(endsOf({ enemyHealth: 0.01 })).toEqual([
      'Reef Serpent, Glacier Kraken and Magma Crab arrive.',
      'Fresh Start: each character is safe from falling for 2 moves.',
      'Victory!',
    ]);
    expect(endsOf({ enemyDamage: 1000 }).at(-1)).toBe('Defeat: all your characters have fallen.');
  });

  test('leaves its wounds, and a fallen character gets up with a fifth of its health', () => {
    const next = afterBattle(started(), 'reef-patrol', [0, 123, 720]);
    expect([healthsOf(next), next.offer.topic, next.due, next.result]).toEqual([[108, 123, 720], 'spoils', [], null]);
  });

  test('with an elite brings training too, and with a boss half of all health and a recruit', () => {
    expect(afterBattle(started(), 'old-ironclaw', [1, 1, 1]).due).toEqual(['training']);
    const next = afterBattle(started(), 'anchor-queen', [0, 100, 700]);
    expect([healthsOf(next), next.due]).toEqual([[378, 550, 720], ['recruit']]);
    expect(healthsOf(afterBattle(started({ rank: 3 }), 'anchor-queen', [0, 100, 100]))).toEqual([311, 438, 370]);
  });

  test('that is lost ends the expedition, and so does the last one', () => {
    expect(afterBattle(started(), 'reef-patrol', [0, 0, 0])).toMatchObject({ result: 'lost', offer: null });
    const atTheEnd = { ...started(), path: Array(18).fill(0) };
    expect(afterBattle(atTheEnd, 'mother-moss', [1, 0, 0])).toMatchObject({ result: 'won', offer: null });
  });

  test('fells nobody before the third move, however hard the enemies hit', () => {
    const falls = FIRST.foes.flatMap(({ id }) =>
      seeds(4).map((seed) => {
        const usual = encounterOf({
          edition: 1,
          foe: id,
          row: 5,
          rank: FIRST.ranks.length,
          party: started().party,
          charms: ['glass-dagger'],
        });
        let { battle } = createBattle({
          encounter: { ...usual, rules: { ...usual.rules, enemyDamage: 1000 } },
          seed,
          team: TEAM,
        });
        while (battle.turn && battle.teams.player.every(isAlive)) {
          battle = act(battle, chooseAction(battle, 'random')).battle;
        }
        return battle.figures.playerMoves;
      }),
    );
    expect(Math.min(...falls)).toBe(3);
  });

  test('is harder by each rank up to its own', () => {
    const rulesAt = (foe, rank) => {
      const { rules } = encounterOf({ edition: 1, foe, row: 0, rank, party: started().party, charms: [] });
      return `${rules.enemyDamage} ${rules.enemyHealth} ${rules.computer}`;
    };
    expect([1, 2, 4, 5, 7].map((rank) => rulesAt('reef-patrol', rank))).toEqual([
      '0.8 6.2 random',
      '0.88 6.2 random',
      '0.88 6.82 random',
      '0.968 6.82 random',
      '0.968 6.82 random',
    ]);
    expect([5, 6].map((rank) => rulesAt('old-ironclaw', rank).split(' ')[2])).toEqual(['random', 'lookahead']);
    expect([6, 7].map((rank) => rulesAt('anchor-queen', rank).split(' ')[2])).toEqual(['random', 'lookahead']);
  });
});

test('two characters change lanes on the map', () => {
  const { party } = advance(started(), { type: 'arrange', lanes: [0, 2] }).expedition;
  expect(party.map(({ name }) => name)).toEqual(TEAM.toReversed());
});

test.each([
  [() => started({ rank: 8 }), 'rank must be a whole number from 1 to 7, not 8.'],
  [() => started({ team: TEAM.with(0, TEAM[1]) }), 'A team is three different characters.'],
  [() => started({ charms: ['prism', 'prism'] }), 'charms must name each charm only once.'],
  [() => advance(started(), { type: 'go', site: 3 }), 'No way leads there.'],
  [() => advance(started(), { type: 'choose', option: 0 }), 'Nothing is on offer.'],
  [() => advance(started(), { type: 'ability', lane: 0, target: 0 }), 'No battle is under way.'],
  [() => advance(entering('camp', 'camp'), { type: 'go', site: 0 }), 'The choice comes first.'],
  [
    () => advance(entering('camp', 'camp'), { type: 'choose', option: 4 }),
    'The option must be a whole number from 0 to 3, not 4.',
  ],
  [() => advance(entering('battle', 'crab-nest'), { type: 'leave' }), 'No battle has just ended.'],
  [() => advance(entering('battle', 'crab-nest'), { type: 'arrange', lanes: [0, 1] }), 'The battle comes first.'],
  [() => withBattle(started(), entering('battle', 'crab-nest').battle), 'No battle is under way.'],
  [() => advance({ ...started(), result: 'lost' }, { type: 'go', site: 0 }), 'The expedition is over.'],
  [() => dailySeed('31.1.2027'), 'A day is written as 2027-01-31.'],
])('refusal %#: %s', (attempt, message) => expect(attempt).toThrow(message));

test.each(EDITIONS)('any expedition of edition $number plays to its end, through JSON at every step', (edition) => {
  const seen = new Set();
  const options = fc.record({
    edition: fc.constant(edition.number),
    seed: fc.string({ minLength: 1 }),
    rank: fc.integer({ min: 1, max: 4 }),
    // Only a team with many charms gets far enough to meet everything.
    charms: fc.oneof(
      fc.constant([]),
      fc.shuffledSubarray(idsOf(edition.charms), edition.pack ? { minLength: 6, maxLength: 8 } : { minLength: 20 }),
    ),
  });
  const property = fc.property(
    options,
    fc.constantFrom('random', 'greedy', 'greedy'),
    fc.infiniteStream(fc.nat()),
    (given, bot, picks) => {
      let expedition = startExpedition(given);
      while (!expedition.result) {
        const { battle, offer } = expedition;
        const pick = picks.next().value;
        const sites = openSites(expedition);
        const onMap =
          pick % 5 === 0 ? { type: 'arrange', lanes: [pick % 3, 1] } : { type: 'go', site: sites[pick % sites.length] };
        const open = offer?.options.flatMap((option, i) => (refusalOf(expedition, option) ? [] : i));
        const step = battle
          ? chooseStep(expedition, bot)
          : offer
            ? { type: 'choose', option: open[pick % open.length] }
            : onMap;
        const before = JSON.stringify(expedition);
        const outcome = advance(expedition, step);
        expect(JSON.stringify(expedition)).toBe(before);
        expect(linesOf(outcome).join()).not.toMatch(/undefined|NaN|null/);
        expedition = readExpedition(viaJson(outcome.expedition));
        expect(JSON.stringify(expedition).length).toBe(JSON.stringify(outcome.expedition).length);
        if (!expedition.battle?.turn) expect(expedition).toEqual(outcome.expedition);
        if (expedition.battle?.turn === null) expect(replay(expedition.battle)).toEqual(expedition.battle);
        outcome.events.forEach((event) => seen.add(event.piece ?? event.type));
        seen.add(expedition.offer?.topic ?? expedition.result ?? 'attack');
      }
    },
  );
  fc.assert(property, { seed: 2, numRuns: sweep(edition === FIRST ? 2 : 1, 16) });
  // A sample does not meet every event.
  if (!IS_FULL || edition !== FIRST) return;
  expect([...seen].sort().join()).toMatchInlineSnapshot(
    `"attack,board,bomb,camp,cast,charm,color-bomb,crate,defeat,forge,hot-spring,lock,lost,lure,mark,moss,move,old-master,omen,overtime,peddler,recruit,shrine,sleeping-beast,spoils,stranded-hero,training,victory,wave,wishing-well,won"`,
  );
});

test.each(BOTS)('an expedition of a batch is the one that %s plays with events', (bot) => {
  for (const gameIndex of sweep([0], [0, 1])) {
    const options = { charms: ['powder-keg', 'live-coal'] };
    const { expedition } = [...stepsOf(startExpedition({ seed: `batch/${gameIndex}`, ...options }), bot)].at(-1);
    expect(playExpedition({ seed: 'batch', bot, ...options }, gameIndex).end).toEqual({
      ...expedition,
      bout: null,
      battle: null,
    });
  }
});

test("a batch's report counts its expeditions, however they are shared out", () => {
  const batch = { edition: 1, seed: 'report', bot: 'greedy', charms: idsOf(FIRST.charms).slice(0, 12) };
  const records = [];
  const whole = tallyExpeditions({ ...batch, firstIndex: 0, games: 6 }, (record) => records.push(record));
  expect(
    mergeTallies([4, 0].map((firstIndex) => tallyExpeditions({ ...batch, firstIndex, games: firstIndex ? 2 : 4 }))),
  ).toEqual(whole);
  const { games, wins, charms, foes } = expeditionsReportOf(FIRST, whole);
  const won = records.filter(({ end }) => end.result === 'won');
  const holding = (some, id) => some.filter(({ end }) => end.charms.includes(id)).length;
  expect([games, wins]).toEqual([6, won.length]);
  expect(charms).toMatchObject(
    idsOf(FIRST.charms).map((id) => ({ id, games: holding(records, id), wins: holding(won, id) })),
  );
  expect(foes.reduce((lost, foe) => lost + foe.games - foe.wins, 0)).toBe(6 - won.length);
});

test("a batch's report has the steps of a swap, and marks each boss", () => {
  const batch = { edition: 2, seed: 'steps', bot: 'random' };
  const { stepsPerMove, foes } = expeditionsReportOf(SECOND, tallyExpeditions({ ...batch, firstIndex: 0, games: 1 }));
  const swaps = [...stepsOf(startExpedition({ edition: 2, seed: 'steps/0' }), 'random')].filter(({ events }) =>
    events.some(({ type, side }) => type === 'move' && side === 'player'),
  );
  const clears = swaps.flatMap(({ events }) => events.filter(({ event }) => event?.type === 'clear'));
  expect(stepsPerMove).toBe(clears.length / swaps.length);
  expect(foes.flatMap(({ id, boss }) => (boss === false ? [] : `${id} ${boss}`))).toEqual(
    SECOND.foes.flatMap(({ id, kind }) => (kind === 'boss' ? `${id} true` : [])),
  );
});

describe('a save', () => {
  const unstated = viaJson({ ...entering('battle', 'reef-patrol'), edition: undefined, coins: undefined });
  const recipe = viaJson({ ...unstated.bout, edition: undefined });
  const newest = EDITIONS.length;

  test('that names no edition is of the first, and a new run is of the newest', () => {
    expect(readExpedition({ ...unstated, bout: recipe })).toEqual(entering('battle', 'reef-patrol'));
    expect([readRecipe(recipe).edition, startExpedition({ seed: 1 }).edition]).toEqual([1, newest]);
  });

  test.each([readExpedition, readRecipe])('of a newer edition is refused (%#)', (read) => {
    expect(() => read({ edition: newest + 1 })).toThrow(
      `It is of edition ${newest + 1} of the Expedition. Update the game to open it.`,
    );
    expect(() => read({ edition: 0 })).toThrow(`edition must be a whole number from 1 to ${newest}, not 0.`);
  });

  test("may name nothing of another edition's", () => {
    expect(() => readRecipe({ ...recipe, foe: 'pearl-siren' })).toThrow('foe cannot be "pearl-siren".');
    expect(() => readRecipe({ ...recipe, charms: ['midas-glove'] })).toThrow('charms[0] cannot be "midas-glove".');
    expect(() => readExpedition({ ...unstated, bout: { ...recipe, edition: 2 } })).toThrow('bout.edition must be');
  });
});

test.each([
  [(saved) => (saved.path = [0, 2]), 'The path does not follow the map.'],
  [(saved) => (saved.map[3][0].next = []), 'The map has a way that leads nowhere.'],
  [(saved) => (saved.map[3][0] = { kind: 'battle', id: 'camp', next: [0] }), 'map[3][0].id cannot be "camp".'],
  [(saved) => saved.charms.push('horseshoe'), 'charms[0] cannot be "horseshoe".'],
  [(saved) => (saved.party[0].health = 0), 'party[0].health must be a whole number from 1'],
  [(saved) => saved.party.reverse(), 'The battle does not fit the expedition.'],
  [(saved) => (saved.battle = null), 'The battle does not fit the expedition.'],
  [(saved) => (saved.result = 'won'), 'The battle does not fit the expedition.'],
  [(saved) => (saved.battle.puzzle.locks[0][0] = 9), 'attempt.locks[0][0] must be a whole number from 0 to 3, not 9.'],
  [(saved) => (saved.battle.puzzle.status = 'lost'), 'The board is not one of this game.'],
  [
    (saved) =>
      (saved.battle.omen = {
        side: 'computer',
        lane: 1,
        cause: 'A',
        piece: 'lock',
        layers: 1,
        cells: [{ row: 6, col: 0 }],
      }),
    'The marks do not fit the board.',
  ],
])('a save damaged by %s is refused', (damage, message) => {
  const saved = viaJson(entering('boss', 'anchor-queen'));
  damage(saved);
  expect(() => readExpedition(saved)).toThrow(message);
});

test('the result tells the day, the end and the way', () => {
  const start = startExpedition({ edition: 1, seed: dailySeed('2027-01-31') });
  const end = { ...start, charms: ['prism'], figures: { playerMoves: 41 } };
  expect([dayOf(start.seed), dayOf('daily-run')]).toEqual(['2027-01-31', null]);
  const days = ['2027-99-99', '2027-02-29', '2028-02-29', '2100-02-29', '2027-04-31', '2027-00-10', '2027-01-00'];
  expect(days.flatMap((day) => dayOf(`daily-${day}`) ?? [])).toEqual(['2028-02-29']);
  expect(resultText({ ...end, path: Array(7).fill(0), result: 'lost' })).toMatchInlineSnapshot(`
    "Campuses and Puzzles: the daily expedition of 2027-01-31, rank 1
    Fell at Troll Bridge, stop 7 of 18, after 41 moves, with 1 charm
    🗡️❔🔥🔥⛺👑
    💀"
  `);
  expect(
    resultText({ ...end, seed: 'x', rank: 2, path: Array(18).fill(0), result: 'won' })
      .split('\n')
      .slice(0, 2),
  ).toEqual(['Campuses and Puzzles: an expedition, rank 2', 'Won after 41 moves, with 1 charm']);
});
