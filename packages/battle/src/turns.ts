import { createGame, type Game } from '@campus/match3-engine';
import { mixSeed, Random, streamState } from '@campus/random';
import { randomCharacters, randomEnemies } from '@campus/unit-factory';
import { FACTORIES } from './factories';
import { enlist, healed, isAlive, opponentOf, TILE_COLORS, type Fighter, type Side, type Teams } from './fighter';
import { LANES, type Rules } from './rules';

/** All of a battle but its board. */
export interface Standing {
  readonly seed: string;
  readonly rules: Rules;
  readonly teams: Teams;
  /** Null once the player has lost. */
  readonly turn: Side | null;
  /** From 1. The score is one less. */
  readonly wave: number;
  /** Moves made by both sides. */
  readonly moves: number;
}

/** Each use of chance has a stream of its own, so a seed's waves are the same however it is played. */
export const chanceFor = (seed: string, purpose: string, index: number): Random =>
  new Random(streamState(mixSeed(`${purpose} ${seed}`), index));

function randomTeam(seed: string, rules: Rules, wave: number): Fighter[] {
  const random = chanceFor(seed, 'team', wave);
  const units = (wave === 0 ? randomCharacters : randomEnemies)(FACTORIES, () => random.fraction());
  return units.map((unit) => enlist(unit, rules));
}

export function firstStanding(seed: string, rules: Rules): Standing {
  const teams = { player: randomTeam(seed, rules, 0), computer: randomTeam(seed, rules, 1) };
  return { seed, rules, teams, turn: 'player', wave: 1, moves: 0 };
}

export function firstBoard(seed: string, { rows, laneWidth, refill }: Rules): Game {
  return createGame({
    rows,
    cols: LANES * laneWidth,
    colors: Object.keys(TILE_COLORS).join(''),
    gravity: 'up',
    refill,
    seed,
  });
}

/** What follows a move that has left the teams so: the other side's turn, perhaps in a new wave; or defeat. */
export function afterMove(before: Standing, teams: Teams): Standing {
  const { seed, rules, wave } = before;
  const next = { seed, rules, teams, turn: opponentOf(before.turn!), wave, moves: before.moves + 1 };
  if (!teams.player.some(isAlive)) return { ...next, turn: null };
  if (teams.computer.some(isAlive)) return next;
  return {
    ...next,
    wave: wave + 1,
    teams: { player: teams.player.map(healed), computer: randomTeam(seed, rules, wave + 1) },
  };
}
