import { createSimulator, formatBoard, type Game } from '@campus/match3-engine';
import { ELEMENTS, type Unit } from '@campus/unit-factory';
import type { Battle } from './battle';
import { FULL_MANA, idOf } from './campaign/abilities';
import { enemyAt, heroOf } from './campaign/lineup';
import { STAGE_IDS, stageOf } from './campaign/stages';
import { checker } from './errors';
import { FACTORIES } from './factories';
import { enlist, isAlive, type Fighter, type Side } from './fighter';
import { NO_FIGURES, type Figures } from './figures';
import { LANES, resolveRules, type Rules } from './rules';

const check = checker('invalid-battle');

/** Checks a stored battle so thoroughly that whatever passes can be played on. */
export function readBattle(value: unknown): Battle {
  const stored = check.record('The battle', value);
  const stage = stageOf(stored.stage === null ? null : check.choice('The stage', stored.stage, STAGE_IDS));
  // A battle keeps the rules that it began with, even if its stage has been balanced anew since.
  const rules = resolveRules(check.record('rules', stored.rules), stage?.rules);
  const wave = check.integer('wave', stored.wave, 1, stage?.waves.length);
  const storedTeams = check.record('teams', stored.teams);
  const teamOf = (side: Side): Fighter[] =>
    check.list(`teams.${side}`, storedTeams[side], LANES).map((value, lane) => {
      const fighter = check.record('A fighter', value);
      const unit = readUnit(fighter.unit, side);
      const fresh = !stage
        ? enlist(unit, rules)
        : side === 'player'
          ? heroOf(idOf(unit), rules)
          : enemyAt(stage, wave, lane, unit, rules);
      return readCondition(fighter, fresh, side);
    });
  const teams = { player: teamOf('player'), computer: teamOf('computer') };
  const turn = stored.turn === null ? null : check.choice('turn', stored.turn, ['player', 'computer']);
  const [isPlayerUp, isComputerUp] = [teams.player.some(isAlive), teams.computer.some(isAlive)];
  if ((isPlayerUp && isComputerUp) !== (turn !== null) || (!isComputerUp && wave !== stage?.waves.length)) {
    check.fail('The turn does not fit the teams.');
  }

  const storedFigures = check.record('figures', stored.figures);
  const figures: Record<keyof Figures, number> = { ...NO_FIGURES };
  for (const key of Object.keys(figures) as (keyof Figures)[]) figures[key] = check.integer(key, storedFigures[key], 0);
  return {
    seed: check.seed(stored.seed),
    stage: stage?.id ?? null,
    rules,
    teams,
    turn,
    wave,
    moves: check.integer('moves', stored.moves, 0),
    puzzle: readPuzzle(stored.puzzle as Game, rules),
    figures,
  };
}

function readUnit(value: unknown, side: Side): Unit {
  const stored = check.record('A unit', value);
  const factory = FACTORIES.find(({ style }) => style === stored.style) ?? check.fail('A unit has an unknown style.');
  const element = check.choice('element', stored.element, ELEMENTS);
  return side === 'player' ? factory.createCharacter(element) : factory.createEnemy(element);
}

function readCondition(stored: Readonly<Record<string, unknown>>, { unit }: Fighter, side: Side): Fighter {
  const { health, warning } = stored;
  if (typeof health !== 'number' || !(health >= 0 && health <= unit.health)) {
    return check.fail(`The health of ${unit.name} is not from 0 to ${unit.health}.`);
  }
  const count = (key: string, max?: number): number => check.integer(`The ${key} of ${unit.name}`, stored[key], 0, max);
  return {
    unit,
    health,
    mana: count('mana', FULL_MANA),
    shield: count('shield'),
    frozen: count('frozen'),
    exposed: count('exposed'),
    burning: count('burning'),
    burn: count('burn'),
    warning: warning === null || side === 'player' ? null : count('warning', LANES - 1),
  };
}

function readPuzzle(puzzle: Game, rules: Rules): Game {
  const hasMove = createSimulator(puzzle).listMoves() > 0;
  const { board, colors, gravity, refill, specials } = puzzle;
  const isOurs =
    colors === 'RGB' &&
    gravity === 'up' &&
    refill === rules.refill &&
    specials === rules.specials &&
    /^[RGB#%@*|\s-]+$/.test(formatBoard(board));
  if (!hasMove || !isOurs || board.rows !== rules.rows || board.cols !== LANES * rules.laneWidth) {
    check.fail('The board is not one of this game.');
  }
  return puzzle;
}
