import { createSimulator, formatBoard, type Game } from '@campus/match3-engine';
import { ELEMENTS } from '@campus/unit-factory';
import type { Battle } from './battle';
import { checker } from './errors';
import { FACTORIES } from './factories';
import { enlist, isAlive, type Fighter, type Side } from './fighter';
import { NO_FIGURES, type Figures } from './figures';
import { LANES, resolveRules, type Rules } from './rules';

const check = checker('invalid-battle');

/** Checks a stored battle so thoroughly that whatever passes can be played on. */
export function readBattle(value: unknown): Battle {
  const stored = check.record('The battle', value);
  const rules = resolveRules(check.record('rules', stored.rules));
  const storedTeams = check.record('teams', stored.teams);
  const teamOf = (side: Side): Fighter[] =>
    check.list(`teams.${side}`, storedTeams[side], LANES).map((each) => readFighter(each, side, rules));
  const teams = { player: teamOf('player'), computer: teamOf('computer') };
  const turn = stored.turn === null ? null : check.choice('turn', stored.turn, ['player', 'computer']);
  if (teams.player.some(isAlive) !== (turn !== null) || !teams.computer.some(isAlive))
    check.fail('The turn does not fit the teams.');

  const storedFigures = check.record('figures', stored.figures);
  const figures: Record<keyof Figures, number> = { ...NO_FIGURES };
  for (const key of Object.keys(figures) as (keyof Figures)[]) figures[key] = check.integer(key, storedFigures[key], 0);
  return {
    seed: check.seed(stored.seed),
    rules,
    teams,
    turn,
    wave: check.integer('wave', stored.wave, 1),
    moves: check.integer('moves', stored.moves, 0),
    puzzle: readPuzzle(stored.puzzle as Game, rules),
    figures,
  };
}

function readFighter(value: unknown, side: Side, rules: Rules): Fighter {
  const { unit, health } = check.record('A fighter', value);
  const stored = check.record('A unit', unit);
  const factory = FACTORIES.find(({ style }) => style === stored.style) ?? check.fail('A unit has an unknown style.');
  const element = check.choice('element', stored.element, ELEMENTS);
  const fighter = enlist(side === 'player' ? factory.createCharacter(element) : factory.createEnemy(element), rules);
  if (typeof health === 'number' && health >= 0 && health <= fighter.health) return { ...fighter, health };
  return check.fail(`The health of ${fighter.unit.name} is not from 0 to ${fighter.health}.`);
}

function readPuzzle(puzzle: Game, rules: Rules): Game {
  const hasMove = createSimulator(puzzle).listMoves() > 0;
  const { board, colors, gravity, refill, specials } = puzzle;
  const isOurs =
    colors === 'RGB' &&
    gravity === 'up' &&
    refill === rules.refill &&
    !specials &&
    /^[RGB\n]+$/.test(formatBoard(board));
  if (!hasMove || !isOurs || board.rows !== rules.rows || board.cols !== LANES * rules.laneWidth) {
    check.fail('The board is not one of this game.');
  }
  return puzzle;
}
