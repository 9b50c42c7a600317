import { createGame, parseBoard } from '@campus/match3-engine';
import { act, createBattle, describe } from '../src';
import { defineStage } from '../src/campaign/stage-file';

export const swap = ([row, col], [toRow, toCol]) => ({
  type: 'swap',
  move: { from: { row, col }, to: { row: toRow, col: toCol } },
});

export const boardOf = (text, { refill = 'none', seed = 1 } = {}) =>
  createGame({ board: parseBoard(text), colors: 'RGB', gravity: 'up', refill, seed });

export const linesOf = ({ events }) => events.flatMap(describe).map(({ text }) => text);
export const healthOf = ({ battle }, side) => battle.teams[side].map(({ health }) => health);
export const manaOf = ({ battle }, side) => battle.teams[side].map(({ mana }) => mana);
export const eventsOf = ({ events }, type) => events.filter((event) => event.type === type);
export const hitsOf = ({ events }) => events.flatMap(({ hits = [] }) => hits);
export const conditionsOf = ({ battle }, side, lane) =>
  Object.fromEntries(battle.teams[side][lane].conditions.map(({ kind, amount }) => [kind, amount]));

export const TEAM = ['Ann', 'Ben', 'Cy'];
export const ARMED = ['Coral Thrust', 'Shell Ward', 'Healing Tide'].map((ability) => ({ ability }));
export const FIVE_COLORS = { coins: 'yellow', crystals: 'purple' };
export const having = (kind, amount = 1) => ({ conditions: [{ kind, amount, source: null }] });
const ELEMENTS = ['fire', 'nature', 'ice'];

/**
 * A battle in round numbers. Each side has a red, a green and a blue unit of 1,000 health, and a tile does 10 damage
 * before any multiplier. `characters` and `enemies` change their designs by lane, `player` and `computer` their state,
 * and `fields` the stage.
 */
export function staged({ characters = {}, enemies = {}, player = {}, computer = {}, fields = {}, ...state } = {}) {
  const designs = (names, changes) =>
    names.map((name, lane) => ({
      name,
      element: ELEMENTS[lane],
      strength: 100,
      agility: 100,
      health: 1000,
      ...changes[lane],
    }));
  const [team, wave] = [TEAM, ['Imp', 'Ogre', 'Yeti']];
  const { encounter } = defineStage({
    name: 'Trial',
    characters: designs(team, characters),
    enemies: designs(wave, enemies),
    waves: [wave],
    ...fields,
    rules: { characterHealth: 1, enemyHealth: 1, ...fields.rules },
  });
  const { battle } = createBattle({ encounter, seed: 1, team });
  return withState({ battle: { ...battle, ...state }, events: [] }, { player, computer });
}

/** Changes fighters, by side and lane. */
export function withState({ battle }, changes) {
  const changed = (side) => battle.teams[side].map((fighter, lane) => ({ ...fighter, ...changes[side]?.[lane] }));
  return { battle: { ...battle, teams: { player: changed('player'), computer: changed('computer') } }, events: [] };
}

/** Whoever's turn it is matches three reds in a lane, and nothing else. */
export function redsIn({ battle }, lane) {
  const rows = [['GBG', 'GBG', 'GBG'].with(lane, 'RRG'), ['...', '...', '...'].with(lane, 'BGR')];
  const board = rows.map((row) => row.join('').replace(/GG/g, 'G#')).join('\n');
  return act({ ...battle, puzzle: boardOf(board) }, swap([1, 3 * lane + 2], [0, 3 * lane + 2]));
}

/** So many moves of both sides by turns, each with three reds in a lane. Returns the outcome of each. */
export function movesIn(start, lane, count) {
  let outcome = start;
  return Array.from({ length: count }, () => (outcome = redsIn(outcome, lane)));
}

/** The character in a lane uses its ability, with its mana filled for it. */
export function use(outcome, lane, target) {
  const { mana } = outcome.battle.teams.player[lane].unit.ability;
  return act(withState(outcome, { player: { [lane]: { mana } } }).battle, { type: 'ability', lane, target });
}
