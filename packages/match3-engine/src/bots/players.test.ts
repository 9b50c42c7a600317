import { describe, expect, test } from 'vitest';
import { at, hammer, levelOf, refusalOf, start, stored, swap } from '../../test/small-levels';
import { example, gate, pond } from '../../test/studio-levels';
import { act, chooseAction, legalActions, mergePlaytests, parseLevel, playtest, startLevel } from '../index';

const played = (player, attempts = 40, level = pond()) => playtest({ level, attempts, seed: 1, ...player });

/** The same attempts, through `act`. */
function scoresByAct(level, attempts, choose) {
  const scores = Array.from({ length: attempts }, (_, index) => {
    let attempt = startLevel(level, { seed: 1, index });
    while (attempt.status === 'playing') attempt = act(attempt, choose(attempt)).attempt;
    return attempt.score;
  });
  return scores.reduce((a, b) => a + b) / attempts;
}

describe('a skill', () => {
  test.each([
    [0, 'random'],
    [0.5, 'greedy'],
    [1, 'lookahead'],
  ])('of %d is exactly %s', (skill, bot) => expect(played({ skill }, 20)).toEqual({ ...played({ bot }, 20), skill }));

  test('wins more with every step', () =>
    expect([0, 0.15, 0.3, 0.5, 0.75, 1].map((skill) => played({ skill }, 100, pond({ moves: 11 })).wins))
      .toMatchInlineSnapshot(`
      [
        3,
        10,
        41,
        65,
        87,
        96,
      ]
    `));

  test.each([
    [0.2, 'random', 'greedy', 400, [140, 370]],
    [0.9, 'greedy', 'lookahead', 60, [37, 40]],
  ])('of %d moves as %s or as %s, in its proportion', (skill, weaker, better, length, counts) => {
    const level = gate();
    const picks = Array.from({ length }, (_, index) => startLevel(level, { seed: 1, index })).flatMap((attempt) => {
      const [own, a, b] = [{ skill }, { bot: weaker }, { bot: better }].map((each) =>
        JSON.stringify(chooseAction(attempt, each)),
      );
      expect([a, b]).toContain(own);
      return a === b ? [] : own === b;
    });
    expect([picks.filter(Boolean).length, picks.length]).toEqual(counts);
  });

  test.each([
    [{ skill: 1.5 }, 'skill must be a number from 0 to 1, not 1.5.'],
    [{ skill: '0.4' }, 'skill must be a number from 0 to 1, not "0.4".'],
    [{ skill: 0.4, bot: 'greedy' }, 'Give either bot or skill, not both.'],
    [{ skill: 0.4, bot: () => null }, 'Give either bot or skill, not both.'],
  ])('is refused as %j', (player, message) => expect(refusalOf(() => played(player)).message).toBe(message));
});

const STOCKED = { boosters: { hammer: 2, swap: 1, shuffle: 1 }, moves: 8 };

describe.each([[{ skill: 0.3 }], [{ boosters: true }], [{ skill: 0.1, boosters: true }]])('the player %j', (player) => {
  const level = pond(STOCKED);

  test('is the same in a playtest and in chooseAction', () =>
    expect(played(player, 15, level).scores.mean).toBe(
      scoresByAct(level, 15, (attempt) => chooseAction(attempt, player)),
    ));

  test('merges exactly, and only with its like', () => {
    const parts = [0, 25].map((firstIndex) => stored(played({ ...player, firstIndex }, 25, level)));
    expect(mergePlaytests(parts)).toEqual(played(player, 50, level));
    expect(refusalOf(() => mergePlaytests([parts[0], played({ firstIndex: 25 }, 5, level)])).message).toMatch(
      /^The playtests differ in their (skill|boosters)\.$/,
    );
  });

  test('wins with each smaller budget what its own playtest does', () =>
    expect(played(player, 60, level).budgets.map(({ wins }) => wins)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8].map((moves) => played(player, 60, pond({ ...STOCKED, moves })).wins),
    ));
});

describe('boosters', () => {
  const choice = (rows, more) => chooseAction(start(rows, more), { boosters: true });
  const crate = { goals: [{ clear: 'crates' }] };

  test('a hammer breaks what no move reaches', () =>
    expect(choice('RRGRACD1', { ...crate, boosters: { hammer: 1 } })).toEqual(hammer(0, 7)));

  test('a free swap brings a relic to its exit', () =>
    expect(choice('RRGR$ ACDEF', { goals: [{ collect: '$', count: 1 }], boosters: { swap: 1 } })).toEqual(
      swap(0, 4, 1, 4, 'free-swap'),
    ));

  test('a shuffle comes when nothing else helps', () =>
    expect(choice('RRGRACD1', { ...crate, boosters: { shuffle: 1 } })).toEqual({ type: 'shuffle' }));

  test('none is spent while a move does as well', () =>
    expect(
      choice('RRGRACD', { jelly: '111.333', goals: [{ clear: 'jelly' }], boosters: { hammer: 1, shuffle: 1 } }),
    ).toEqual(swap(0, 2, 0, 3)));

  test('a win by hammer alone needs a budget of one move, and merges', () => {
    const result = played({ boosters: true }, 3, parseLevel(levelOf('RRGRACD1', { ...crate, moves: 2 })));
    expect(mergePlaytests([stored(result)])).toMatchObject({
      movesPlayed: 0,
      boostersUsed: { hammer: 3, swap: 0, shuffle: 0 },
      budgets: [{ wins: 3 }, { wins: 3 }],
    });
  });

  test('are used only on request, and then win more', () => {
    const [without, using] = [{}, { boosters: true }].map((player) => played(player, 100, pond(STOCKED)));
    expect([without.wins, without.boostersUsed]).toEqual([played({}, 100, pond({ moves: 8 })).wins, undefined]);
    expect([without.wins, using.wins, using.boostersUsed]).toMatchInlineSnapshot(`
      [
        33,
        78,
        {
          "hammer": 155,
          "shuffle": 13,
          "swap": 83,
        },
      ]
    `);
  });

  test.each(['03-large-blocker', '17-honey', '20-walls', '22-rockets', '25-time-limit', '27-curtain'])(
    'are never refused in %s',
    (name) => {
      const level = example(`mechanics/${name}.json`, { boosters: { hammer: 3, swap: 3, shuffle: 3 } });
      const result = played({ skill: 0.2, boosters: true }, 10, level);
      expect(mergePlaytests([result])).toEqual(result);
    },
  );
});

describe('a bot of your own', () => {
  test('sees what act would give it, and may use boosters', () => {
    const level = pond(STOCKED);
    const bot = (attempt) => chooseAction(attempt, { boosters: true });
    expect(played({ bot }, 15, level)).toEqual({ ...played({ boosters: true }, 15, level), bot: 'own' });
  });

  test('has seeded numbers, so that its parts merge', () => {
    const bot = (attempt, random) => legalActions(attempt)[Math.floor(random() * legalActions(attempt).length)];
    expect(mergePlaytests([5, 0].map((firstIndex) => played({ bot, firstIndex }, 5)))).toEqual(played({ bot }, 10));
  });

  test.each([
    [{ type: 'tap', cell: at(3, 3) }, 'This level has no taps. Swap the tile instead.'],
    [{ type: 'wait', seconds: 0 }, 'A bot cannot wait: its pace is its time.'],
    [undefined, 'An action must be an object, not undefined.'],
  ])('is stopped at %j', (action, cause) => {
    const bot = (attempt) => (attempt.index === 1 && attempt.movesPlayed === 2 ? action : chooseAction(attempt));
    expect(refusalOf(() => played({ bot })).message).toBe(
      `In attempt 1, after 2 moves, the bot's action was refused. ${cause}`,
    );
  });
});
