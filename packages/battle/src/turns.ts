import { createGame, type Game } from '@campus/match3-engine';
import { mixSeed, Random, streamState } from '@campus/random';
import { randomCharacters, randomEnemies } from '@campus/unit-factory';
import { enemiesOf, teamOf } from './campaign/lineup';
import { stageOf, type Stage } from './campaign/stages';
import { FACTORIES } from './factories';
import { enlist, healed, isAlive, opponentOf, TILE_COLORS, type Fighter, type Side, type Teams } from './fighter';
import { LANES, type Rules } from './rules';

/** All of a battle but its board. */
export interface Standing {
  readonly seed: string;
  /** The Campaign's stage; null in Classic. */
  readonly stage: string | null;
  readonly rules: Rules;
  readonly teams: Teams;
  /** Null once the battle is over. */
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
  return { seed, stage: null, rules, teams, turn: 'player', wave: 1, moves: 0 };
}

export function stageStanding(seed: string, stage: Stage, team: readonly string[], rules: Rules): Standing {
  const teams = { player: teamOf(team, rules), computer: enemiesOf(stage, 1, rules) };
  return { seed, stage: stage.id, rules, teams, turn: 'player', wave: 1, moves: 0 };
}

export function firstBoard(seed: string, { rows, laneWidth, refill, specials, layout }: Rules): Game {
  const colors = Object.keys(TILE_COLORS).join('');
  return createGame({
    rows,
    cols: LANES * laneWidth,
    layout: layout ?? undefined,
    colors,
    gravity: 'up',
    refill,
    specials,
    seed,
  });
}

export const hasWon = ({ turn, teams }: Standing): boolean => turn === null && teams.player.some(isAlive);

/** What follows a move, or an ability, that has left the teams so: the next turn, a new wave, or the end. */
export function after(action: 'move' | 'ability', before: Standing, teams: Teams): Standing {
  const { seed, stage: id, rules, wave } = before;
  const turn = action === 'move' ? opponentOf(before.turn!) : before.turn;
  const next = { seed, stage: id, rules, teams, turn, wave, moves: before.moves + Number(action === 'move') };
  if (!teams.player.some(isAlive)) return { ...next, turn: null };
  if (teams.computer.some(isAlive)) return next;

  const stage = stageOf(id);
  if (wave === stage?.waves.length) return { ...next, turn: null };
  const computer = stage ? enemiesOf(stage, wave + 1, rules) : randomTeam(seed, rules, wave + 1);
  return {
    ...next,
    turn: stage ? 'player' : turn,
    wave: wave + 1,
    teams: { player: teams.player.map(healed), computer },
  };
}
