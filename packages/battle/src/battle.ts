import {
  applyMove,
  createSimulator,
  isLegalMove,
  type Cell,
  type Game,
  type Move,
  type Tile,
} from '@campus/match3-engine';
import type { Seed } from '@campus/random';
import { chooseIndex } from './bots';
import { Combat } from './combat';
import { BattleError, checker } from './errors';
import type { Attack, BattleEvent } from './events';
import { TILE_COLORS, type Side } from './fighter';
import { addFigures, NO_FIGURES, type Figures } from './figures';
import { resolveRules, type Bot, type Rules } from './rules';
import { afterMove, firstBoard, firstStanding, type Standing } from './turns';

/** A battle between moves, as plain JSON. */
export interface Battle extends Standing {
  readonly puzzle: Game;
  readonly figures: Figures;
}

export interface Outcome {
  readonly battle: Battle;
  readonly events: readonly BattleEvent[];
}

export function createBattle(options: { seed: Seed; rules?: Partial<Rules> }): Outcome {
  const seed = checker('invalid-option').seed(options.seed);
  const rules = resolveRules(options.rules);
  const battle = { ...firstStanding(seed, rules), puzzle: firstBoard(seed, rules), figures: NO_FIGURES };
  return { battle, events: [{ type: 'wave', wave: 1, teams: battle.teams }] };
}

function sideToMove({ turn }: Battle): Side {
  if (!turn) throw new BattleError('battle-over', 'The battle is over.');
  return turn;
}

/** Plays a move for whoever's turn it is. An illegal one throws the board's error, and costs no turn. */
export function playMove(battle: Battle, move: Move): Outcome {
  const side = sideToMove(battle);
  const played = applyMove(battle.puzzle, move);
  const colorAt = ({ row, col }: Cell): string => TILE_COLORS[(battle.puzzle.board.grid[row]![col] as Tile).color!]!;
  const events: BattleEvent[] = [{ type: 'move', side, move, colors: [colorAt(move.from), colorAt(move.to)] }];

  const combat = new Combat(battle.rules, battle.teams, side);
  for (const event of played.events) {
    events.push({ type: 'board', event });
    if (event.type === 'match') events.push(...combat.strike(event.matches));
  }

  const next = afterMove(battle, combat.teams);
  if (next.wave > battle.wave) events.push({ type: 'wave', wave: next.wave, teams: next.teams });
  if (!next.turn) events.push({ type: 'defeat', wavesCleared: next.wave - 1 });
  return {
    battle: { ...next, puzzle: played.game, figures: addFigures(battle.figures, side === 'player', events) },
    events,
  };
}

/** The attacks of a move's first step, which owe nothing to the tiles to come; null if the move is illegal. */
export function previewMove(battle: Battle, move: Move): Attack[] | null {
  if (!isLegalMove(battle.puzzle.board, move)) return null;
  const { events } = applyMove({ ...battle.puzzle, refill: 'none' }, move);
  const { matches } = events.find((event) => event.type === 'match')!;
  return new Combat(battle.rules, battle.teams, sideToMove(battle)).strike(matches);
}

/** A bot's move for whoever's turn it is. The same battle always gets the same answer. */
export function chooseMove(battle: Battle, bot: Bot): Move {
  sideToMove(battle);
  const simulator = createSimulator(battle.puzzle);
  return simulator.moveAt(chooseIndex(bot, battle, simulator));
}
