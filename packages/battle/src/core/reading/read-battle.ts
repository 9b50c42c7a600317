import type { Place } from '@campus/input';
import { boolean, choice, integer, list, number, orNull, record, tagged, type Shape } from '@campus/input/shape';
import {
  applyMove,
  createLevelSimulator,
  isTile,
  legalMoves,
  type Attempt,
  type Cell,
  type Game,
  type Level,
  type Move,
} from '@campus/match3-engine';
import { firstPuzzle, piecesIn } from '../board/puzzle';
import { OBSTACLE_NAMES, OBSTACLES } from '../board/pieces';
import { LANES, LIMITS, type Encounter } from '../definition/encounter';
import { rootPlace } from '../definition/errors';
import { compile } from '../rules/compile';
import { teamOf } from '../rules/teams';
import {
  NO_FIGURES,
  type Action,
  type Battle,
  type BattleState,
  type Figures,
  type ObstacleWarning,
} from '../state/battle';
import { CONDITIONS } from '../state/conditions';
import { isAlive, type Condition, type ConditionName, type Fighter, type Side, type Unit } from '../state/fighter';
import { CELL, NAME } from './encounter-shape';
import { readEncounter } from './read-encounter';

const COUNT = integer(0, Number.MAX_SAFE_INTEGER);
const LANE = integer(0, LANES - 1);
const ACTION = tagged<Action>('type', {
  swap: record({ type: choice(['swap']), move: record<Move>({ from: CELL, to: CELL }) }),
  ability: record({ type: choice(['ability']), lane: LANE, target: LANE }),
});

const CONDITION = record<Condition>({
  kind: choice(Object.keys(CONDITIONS) as ConditionName[]),
  amount: integer(1, Number.MAX_SAFE_INTEGER),
  source: orNull(record({ lane: LANE, tiles: COUNT })),
});

const SIDE = choice<Side>(['player', 'computer']);

const OBSTACLE_WARNING = record<ObstacleWarning>({
  side: SIDE,
  lane: LANE,
  cause: NAME,
  piece: choice(OBSTACLE_NAMES.filter((name) => OBSTACLES[name].isMarked)),
  layers: integer(1, 3),
  cells: list(CELL, 1, 20),
});

export const FIGURES = record(
  Object.fromEntries(Object.keys(NO_FIGURES).map((key) => [key, COUNT])),
) as Shape<unknown> as Shape<Figures>;

/**
 * Checks a stored battle so thoroughly that whatever passes can be played on. Its position is taken as stored, and not
 * from its actions, so that it opens even after a rule has been corrected.
 */
export function readBattle(value: unknown): Battle {
  const place = rootPlace('the battle', 'invalid-battle');
  const stored = place.record('The battle', value);
  const encounter = readEncounter(stored.encounter, place.at('encounter'));
  return {
    encounter,
    seed: place.seed(stored.seed),
    team: teamOf(encounter, place.list('team', stored.team)).map(({ name }) => name),
    origin: stored.origin === null ? null : readState(encounter, stored.origin, place.at('origin')),
    actions: list(ACTION, 0, Infinity).read(stored.actions, place.at('actions')),
    ...readState(encounter, stored, place),
  };
}

export function readState(encounter: Encounter, value: unknown, place: Place): BattleState {
  const stored = place.record(place.name, value);
  const { units, lastWave, level } = compile(encounter);
  const wave = place.integer('wave', stored.wave, 1, Math.min(lastWave, Number.MAX_SAFE_INTEGER));
  const readTeam = (side: Side, known: ReadonlyMap<string, Unit>): Fighter[] => {
    const at = place.at('teams').at(side);
    const team = at.list(at.name, place.record('teams', stored.teams)[side], LANES);
    return team.map((fighter, lane) => readFighter(known, fighter, lane, at.at(lane)));
  };
  const teams = { player: readTeam('player', units.character), computer: readTeam('computer', units.enemy) };
  const turn = orNull(SIDE).read(stored.turn, place.at('turn'));
  const [isPlayerUp, isComputerUp] = [teams.player.some(isAlive), teams.computer.some(isAlive)];
  if ((isPlayerUp && isComputerUp) !== (turn !== null) || (!isComputerUp && wave !== lastWave)) {
    place.fail('The turn does not fit the teams.');
  }
  const puzzle = level ? readAttempt(level, stored.puzzle, place) : readGame(encounter, stored.puzzle as Game, place);
  const omen = stored.omen === undefined ? undefined : OBSTACLE_WARNING.read(stored.omen, place.at('omen'));
  const lit = stored.lit === undefined ? undefined : list(CELL, 1, LIMITS.cells).read(stored.lit, place.at('lit'));
  const isOffBoard = ({ row, col }: Cell): boolean => !level || puzzle.board.grid[row]?.[col] === undefined;
  const isForeign = omen && !piecesIn(encounter).includes(omen.piece);
  if (isForeign || omen?.cells.some(isOffBoard) || lit?.some(isOffBoard)) place.fail('The marks do not fit the board.');
  return {
    teams,
    turn,
    wave,
    moves: COUNT.read(stored.moves, place.at('moves')),
    figures: FIGURES.read(stored.figures, place.at('figures')),
    ...(omen && { omen }),
    ...(lit && { lit }),
    ...(stored.coins !== undefined && { coins: COUNT.read(stored.coins, place.at('coins')) }),
    puzzle,
  };
}

/** The unit is the encounter's of that name. */
function readFighter(units: ReadonlyMap<string, Unit>, value: unknown, lane: number, place: Place): Fighter {
  const stored = place.record(place.name, value);
  const field = <Value>(key: string, { read }: Shape<Value>): Value => read(stored[key], place.at(key));
  const unit = units.get(place.choice('A unit', place.record('A unit', stored.unit).name, [...units.keys()]))!;
  const conditions = field('conditions', list(CONDITION, 0, Object.keys(CONDITIONS).length + LIMITS.burns));
  if (conditions.some(({ kind, source }) => CONDITIONS[kind].repeats && !source)) {
    place.fail(`A condition of ${unit.name} has lost its source.`);
  }
  const warning = field('warning', orNull(LANE));
  if (warning !== null && (unit.role === 'character' || !unit.ability)) place.fail(`${unit.name} can give no warning.`);
  const health = field('health', number(0, unit.health));
  return {
    unit,
    lane,
    health,
    scar: stored.scar === undefined ? 0 : field('scar', number(0, unit.health - health)),
    mana: field('mana', integer(0, unit.ability?.mana ?? 0)),
    conditions,
    warning,
    isHurt: field('isHurt', boolean),
  };
}

/** Its level is the encounter's own. */
function readAttempt(level: Level, value: unknown, place: Place): Attempt {
  const attempt = { ...place.record('The board', value), level } as Attempt;
  return createLevelSimulator(attempt).listMoves() > 0 ? attempt : place.fail('The board is not one of this game.');
}

function readGame(encounter: Encounter, puzzle: Game, place: Place): Game {
  const [move] = legalMoves(puzzle.board);
  // The engine checks the whole game before it plays.
  if (move) applyMove(puzzle, move);
  const outlineOf = ({ board, colors, gravity, refill, specials }: Game): string =>
    [board.rows, board.cols, colors, gravity, refill, specials].join();
  const isFilled = puzzle.board.grid
    .flat()
    .every((content) => content === 'hole' || (isTile(content) && puzzle.colors.includes(content.color ?? '')));
  if (!move || !isFilled || outlineOf(puzzle) !== outlineOf(firstPuzzle(compile(encounter), 'any') as Game)) {
    place.fail('The board is not one of this game.');
  }
  return puzzle;
}
