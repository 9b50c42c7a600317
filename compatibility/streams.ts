// Whole games, event for event, as digests. A digest covers the released fields alone, since output may gain others.
import { createHash } from 'node:crypto';
import { act, BOTS, chooseAction, CLASSIC, createBattle, runsReportOf, tallyBattles, withRules } from '@campus/battle';
import { applyMove, createGame, legalMoves, shuffleBoard } from '@campus/match3-engine';

const words = (text) => text.split(/\s+/);

const BOARD_FIELDS = words(`game board rows cols grid colors gravity refill specials random nextId id color kind row col
  events type from to matches shape cells effect origin tiles tile cell reason recolored`);
const BATTLE_FIELDS = words(`side move event source attackers hits lane name outcome damage factor health teams player
  computer unit strength agility wave wavesCleared playerMoves damageDealt damageTaken enemiesDefeated hardestHit
  longestCascade`);
const REPORT_FIELDS = words('games capped firstWave wins meanPlayerMoves wavesCleared histogram');

/** The list also fixes the order of the keys. */
function digest(values, fields) {
  const hash = createHash('sha256');
  for (const value of values) hash.update(JSON.stringify(value, fields));
  return hash.digest('hex').slice(0, 16);
}

const BOARDS = {
  plain: {},
  specials: { specials: true, colors: 'RGBY' },
  holes: { layout: '#.....#\n.......\n..##...\n.......\n....#..\n#......' },
  stones: { layout: '.......\n.%...%.\n.......\n..%%...\n.......\n%.....%' },
  'all at once, calm': {
    specials: true,
    refill: 'calm',
    layout: '..%....\n.#...%.\n.......\n...#...\n%......\n......#',
  },
  'no refill': { specials: true, refill: 'none', colors: 'RGBY' },
  cramped: { rows: 3, cols: 4 },
  'long cascades': { rows: 12, cols: 12, colors: 'RGB', specials: true, turns: 2 },
};

function* match3Stream({ turns = 100, ...options }) {
  for (let seed = 0; seed < 5; seed++) {
    let game = createGame({ seed, ...options });
    yield game;
    for (let turn = 0, moves; turn < turns && (moves = legalMoves(game.board)).length > 0; turn++) {
      const shuffles = turn === 50 && options.refill !== 'none';
      const step = shuffles ? shuffleBoard(game) : applyMove(game, moves[(7 * turn) % moves.length]);
      yield step;
      game = step.game;
    }
  }
}

/** Fighters have gained a `lane`, which the list lets through for the sake of hits. */
function asReleased({ teams, ...event }) {
  const fightersOf = (side) => teams[side].map(({ unit, health }) => ({ unit, health }));
  return teams ? { ...event, teams: { player: fightersOf('player'), computer: fightersOf('computer') } } : event;
}

function* classicStream(bot, rules) {
  const encounter = withRules(CLASSIC, rules);
  for (let seed = 0; seed < 12; seed++) {
    let { battle, events } = createBattle({ seed, encounter });
    yield events.map(asReleased);
    while (battle.turn && battle.moves < 200) {
      const action = chooseAction(battle, battle.turn === 'player' ? bot : encounter.rules.computer);
      ({ battle, events } = act(battle, action));
      yield events.map(asReleased);
    }
    yield battle.figures;
  }
}

function classicBatch(bot, rules) {
  const encounter = withRules(CLASSIC, rules);
  return runsReportOf(
    encounter,
    tallyBattles({ encounter, seed: 'kept', bot, maxMoves: 100, firstIndex: 0, games: 40 }),
  );
}

const CLASSIC_RULES = { standard: {}, 'per-tile and calm': { hit: 'per-tile', refill: 'calm', computer: 'greedy' } };

/** How to work out each digest, by its name. */
export const STREAMS = Object.fromEntries([
  ...Object.entries(BOARDS).flatMap(([name, options]) =>
    ['down', 'up', 'left', 'right'].map((gravity) => [
      `match-3, ${name}, gravity ${gravity}`,
      () => digest(match3Stream({ ...options, gravity }), BOARD_FIELDS),
    ]),
  ),
  ...Object.entries(CLASSIC_RULES).flatMap(([name, rules]) =>
    BOTS.flatMap((bot) => [
      [`Classic, ${name}, ${bot}`, () => digest(classicStream(bot, rules), [...BOARD_FIELDS, ...BATTLE_FIELDS])],
      [`Classic in a batch, ${name}, ${bot}`, () => digest([classicBatch(bot, rules)], REPORT_FIELDS)],
    ]),
  ),
]);
