// Charms in pairs, in seeded battles. The log's words are read back, and held against what the battle shows.
import { sweep } from '@campus/testing';
import { expect, test } from 'vitest';
import { namesOf } from '../../../../test/boards';
import { ARMED, FIVE_COLORS, linesOf, staged, TEAM } from '../../../../test/built';
import { SECOND } from '../../../../test/expeditions';
import { act, chooseAction, createBattle, describe, hasCell, tileName } from '../../../index';
import { PIECES } from '../../../core/board/pieces';

const [MANA, HEALTH, ACTIONS] = [9, 1000, 24];

/** Two of the enemies soon fall, and the characters are wounded, so that every charm has its moment. */
const { encounter: ARENA } = staged({
  characters: ARMED,
  enemies: [60, 5000, 150].map((health) => ({ health, ability: 'Magma Pincer' })),
  fields: { ...FIVE_COLORS, mana: MANA, scarring: 50 },
}).battle;

const numberIn = (text) => Number(text.replaceAll(',', ''));
const shieldOf = ({ conditions }) => conditions.find(({ kind }) => kind === 'shielded')?.amount ?? 0;
const figuresOf = ({ player, computer }) =>
  [...player, ...computer].map((unit) => ({
    health: unit.health,
    scar: unit.scar,
    mana: unit.mana,
    shield: shieldOf(unit),
  }));

/** Of the six units, with the characters first. */
const indicesOf = (who) =>
  ({ 'each character': [0, 1, 2], 'each enemy': [3, 4, 5] })[who] ?? [(who[0] === 'C' ? 0 : 3) + Number(who[1]) - 1];

const WHO = String.raw`([CE]\d \w+|each character|each enemy)`;

function lose(unit, index, amount) {
  const lost = Math.min(unit.health, amount);
  unit.health -= lost;
  if (index < 3) unit.scar += Math.floor(lost / 2);
}

const fill = (unit, mana) => (unit.mana = unit.health > 0 ? Math.min(MANA, unit.mana + mana) : 0);

/** What a line says of each unit that it names. */
const CHANGES = [
  [
    String.raw`hits? ${WHO} for ([\d,]+)(?: \(.*\))?(?:, and a shield takes ([\d,]+))?\.`,
    (unit, index, damage, absorbed = 0) => {
      unit.shield -= absorbed;
      lose(unit, index, damage - absorbed);
    },
  ],
  [`^${WHO} falls`, (unit) => Object.assign(unit, { mana: 0, shield: 0 })],
  [`^${WHO} uses `, (unit) => (unit.mana = 0)],
  [String.raw`${WHO} pays (\d+) health`, lose],
  [String.raw`${WHO} heals by (\d+)`, (unit, _, amount) => (unit.health += amount)],
  [String.raw`${WHO} gains a shield of (\d+)`, (unit, _, amount) => (unit.shield += amount)],
  [String.raw`${WHO} gains (\d+) mana`, (unit, _, amount) => (unit.mana += amount)],
].map(([pattern, change]) => [new RegExp(pattern), change]);

/** The units' figures, from those before an action and its log alone, but for the mana of a unit's own tiles. */
function checkUnits(before, { battle, events }) {
  const units = figuresOf(before.teams);
  for (const event of events) {
    if (event.type === 'attack' && !event.collects) {
      const [own, other] = event.side === 'player' ? [0, 3] : [3, 0];
      const worths = event.cells.map(({ col }) => (units[other + Math.floor(col / 3)].health > 0 ? 1 : 2));
      for (const worth of worths) fill(units[own + ['red', 'green', 'blue'].indexOf(event.color)], worth);
    }
    for (const { text } of describe(event)) {
      for (const [pattern, change] of CHANGES) {
        const [, who, ...numbers] = pattern.exec(text) ?? [];
        if (who) indicesOf(who).forEach((i) => change(units[i], i, ...numbers.map((each) => each && numberIn(each))));
      }
      const [, mana, team] = /crystals?: (\d+) mana for (each \w+)/.exec(text) ?? [];
      if (mana) indicesOf(team).forEach((i) => fill(units[i], Number(mana)));
      const [, who, verb, moves] = /([CE]\d|each enemy).* (is frozen|burns) for (\d+) move/.exec(text) ?? [];
      for (const i of who ? indicesOf(who) : []) {
        const kind = verb === 'burns' ? 'burning' : 'frozen';
        expect(event.teams.computer[i - 3].conditions.at(-1)).toMatchObject({ kind, amount: Number(moves) });
      }
    }
  }
  expect(units).toEqual(figuresOf(battle.teams));
}

const totalOf = (lines, pattern) => lines.reduce((sum, line) => sum + Number(pattern.exec(line)?.[1] ?? 0), 0);

function checkCoinsLightsAndTurn(before, action, outcome) {
  const [{ coins = 0, lit = [], turn }, lines] = [outcome.battle, linesOf(outcome)];
  const isSwap = action.type === 'swap';
  const isAgain = lines.some((line) => line.endsWith('lets you move again.'));
  expect({ coins, lit: new Set(lit.map((cell) => namesOf([cell]))).size, turn }).toEqual({
    coins: (before.coins ?? 0) + totalOf(lines, /(?:^You collect|pays you) (\d+) coin/),
    lit: (isSwap ? 0 : (before.lit?.length ?? 0)) + totalOf(lines, / lights (\d+) cell/),
    turn: turn && (before.turn === 'player' && isSwap && !isAgain ? 'computer' : 'player'),
  });
}

/** The engine clears each cell of a sweep, and they are what its line calls them. */
function checkSweeps({ events }) {
  events.forEach((event, i) => {
    if (event.type !== 'sweep') return;
    const [, count, what] = /(?:strikes|zaps|sets off) (\d+) (.*)\./.exec(describe(event)[0].text);
    const { tiles } = events.slice(i).find((each) => each.event?.type === 'clear').event;
    const cleared = tiles.filter(({ cell }) => hasCell(event.cells, cell));
    const spanOf = (key) => new Set(cleared.map(({ cell }) => cell[key])).size;
    const isAsSaid = {
      row: spanOf('row') === 1,
      column: spanOf('col') === 1,
      square: spanOf('row') <= 3 && spanOf('col') <= 3,
      tile: cleared.every(({ tile }) => (what.startsWith('special') ? tile.kind !== 'plain' : tile.color === 'B')),
    }[/(\w+?)s?$/.exec(what)[1]];
    expect([cleared.length, isAsSaid]).toEqual([Number(count), true]);
  });
}

const withRules = (encounter, change) => ({
  ...encounter,
  charms: encounter.charms.map((charm) => ({ ...charm, rules: charm.rules.flatMap(change) })),
});

/** The first hit that a charm changes differs, by what it says, from that hit without such rules. */
function checkMultipliers(outcome, playUnder, encounter) {
  const isChanged = (line) => / [+−]\d/.test(line);
  const lines = linesOf(outcome);
  const index = lines.findIndex(isChanged);
  if (index < 0) return;
  const damageIn = (line) => numberIn(/ for ([\d,]+)/.exec(line)[1]);
  const added = totalOf(lines[index].split(', '), / \+(\d+)/);
  expect(damageIn(linesOf(playUnder(encounter))[index])).toBe(damageIn(lines[index]) - added);
}

/** The board differs from that of charms which place nothing, in just the cells and the ways that the log says. */
function checkPieces({ battle, events }, playUnder, encounter) {
  const placings = events.filter(({ type }) => type === 'pieces');
  const isStirred = events.some(({ type, event }) => type === 'redeal' || event?.type === 'shuffle');
  if (placings.length === 0 || isStirred) return;
  const board = playUnder(encounter).battle.puzzle.board.grid.map((row) => row.map(tileName));
  for (const event of placings) {
    const [, count, what] = /(?:makes|turns) (a|\d+) (?:tiles? )?(.*?)s?\./.exec(describe(event)[0].text);
    expect(event.placements).toHaveLength(count === 'a' ? 1 : Number(count));
    for (const { row, col } of event.placements.map(({ cell }) => cell)) {
      expect([board[row][col].includes(' '), board[row][col] === what]).toEqual([false, false]);
      board[row][col] = what === 'bomb' || what === 'blaster' ? `${board[row][col]} ${what}` : what;
    }
  }
  const plainly = (names) => names.join().replace(/(row|column) /g, '');
  expect(plainly(battle.puzzle.board.grid.flat().map(tileName))).toBe(plainly(board.flat()));
}

/** Returns its log. */
function play(pair) {
  const encounter = { ...ARENA, wounds: { Ben: 300 }, charms: pair.map(({ name, rules }) => ({ name, rules })) };
  const unmultiplied = withRules(encounter, (rule) => (rule.effects ? rule : []));
  const unplaced = withRules(encounter, (rule) => ({
    ...rule,
    effects: rule.effects?.filter((each) => !(each.do in PIECES)),
  }));
  const start = createBattle({ encounter, seed: pair.map(({ id }) => id).join(), team: TEAM });
  const fresh = (health, scar = 0) => ({ health, scar, mana: 0, conditions: [] });
  const teams = {
    player: [fresh(HEALTH), fresh(700, 300), fresh(HEALTH)],
    computer: ARENA.enemies.map(({ health }) => fresh(health)),
  };
  checkUnits({ teams }, start);
  const lines = linesOf(start);
  for (let { battle } = start; battle.turn && battle.actions.length < ACTIONS;) {
    const before = battle;
    const action = chooseAction(before, before.turn === 'player' ? 'greedy' : 'random');
    const playUnder = (other) => act({ ...before, encounter: other }, action);
    const outcome = act(before, action);
    checkUnits(before, outcome);
    checkCoinsLightsAndTurn(before, action, outcome);
    checkSweeps(outcome);
    checkMultipliers(outcome, playUnder, unmultiplied);
    checkPieces(outcome, playUnder, unplaced);
    lines.push(...linesOf(outcome));
    ({ battle } = outcome);
  }
  return lines;
}

const { charms } = SECOND;
/** The pairs that lie so far apart in the ring of all charms. The twenty distances give all 780. */
const pairsAt = (distance) =>
  charms
    .slice(0, 2 * distance === charms.length ? distance : undefined)
    .map((charm, i) => [charm, charms[(i + distance) % charms.length]]);

const DISTANCES = Array.from({ length: charms.length >> 1 }, (_, i) => i + 1);

test.each(sweep([7], DISTANCES))('what the log says of charms that lie %i apart is what they did', (distance) => {
  const log = pairsAt(distance).flatMap(play).join('\n');
  expect(log).not.toMatch(/undefined|NaN|\b0 (mana|health|cell|tile|coin)|(by|of) 0\b/);
  // In the sample, too, each charm has something to answer for.
  if (distance === 7) expect(charms.filter(({ name }) => !log.includes(name)).map(({ id }) => id)).toEqual([]);
});
