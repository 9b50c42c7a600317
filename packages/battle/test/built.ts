import { createGame, parseBoard } from '@campus/match3-engine';
import { createBattle, describe, FACTORIES, playMove } from '../src';
import { enlist } from '../src/fighter';

export const swap = ([row, col], [toRow, toCol]) => ({ from: { row, col }, to: { row: toRow, col: toCol } });

/** A battle on a given board. A unit is `'style element'`, with its health after it if that is not full. */
export function built({ board, player, computer, turn = 'player', rules = {}, refill = 'none', seed = 1 }) {
  const { battle } = createBattle({ seed, rules });
  const team = (units, create) =>
    units.map((text) => {
      const [style, element, health] = text.split(' ');
      const fighter = enlist(FACTORIES.find((factory) => factory.style === style)[create](element), battle.rules);
      return health ? { ...fighter, health: Number(health) } : fighter;
    });
  return {
    ...battle,
    turn,
    teams: { player: team(player, 'createCharacter'), computer: team(computer, 'createEnemy') },
    puzzle: createGame({ board: parseBoard(board), colors: 'RGB', gravity: battle.puzzle.gravity, refill, seed }),
  };
}

export function play(setup, move) {
  const { battle, events } = playMove(built(setup), move);
  const healthOf = (side) => battle.teams[side].map((fighter) => fighter.health);
  return { battle, events, healthOf, lines: events.flatMap(describe).map((message) => message.text) };
}
