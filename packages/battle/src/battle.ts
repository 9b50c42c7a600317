import {
  applyMove,
  createSimulator,
  isLegalMove,
  type BoardEvent,
  type Cell,
  type Game,
  type Move,
  type Tile,
} from '@campus/match3-engine';
import type { Seed } from '@campus/random';
import { chooseIndex, finish, type Casting, type Thought } from './bots';
import { cast, castWarned, endMove, isReady, targetsOf } from './campaign/casting';
import { OVERTIME_MOVES, STAGE_IDS, stageOf } from './campaign/stages';
import { Combat, tideLane } from './combat';
import { BattleError, checker } from './errors';
import type { Attack, BattleEvent } from './events';
import { isAlive, type Side } from './fighter';
import { addFigures, NO_FIGURES, type Figures } from './figures';
import { tileName } from './messages';
import { resolveRules, type Bot, type Rules } from './rules';
import { after, firstBoard, firstStanding, hasWon, stageStanding, type Standing } from './turns';

/** A battle between moves, as plain JSON. */
export interface Battle extends Standing {
  readonly puzzle: Game;
  readonly figures: Figures;
}

export interface Outcome {
  readonly battle: Battle;
  readonly events: readonly BattleEvent[];
}

export interface BattleOptions {
  readonly seed: Seed;
  /** Changes to the rules of Classic, or of the stage. */
  readonly rules?: Partial<Rules>;
  /** A stage of the Campaign, and the ids of three characters by lane. */
  readonly campaign?: { readonly stage: string; readonly team: readonly string[] } | undefined;
}

export function createBattle({ campaign, ...options }: BattleOptions): Outcome {
  const check = checker('invalid-option');
  const seed = check.seed(options.seed);
  const stage = campaign && stageOf(check.choice('The stage', campaign.stage, STAGE_IDS));
  const rules = resolveRules(options.rules, stage?.rules);
  const standing = stage ? stageStanding(seed, stage, campaign.team, rules) : firstStanding(seed, rules);
  const battle = { ...standing, puzzle: firstBoard(seed, rules), figures: NO_FIGURES };
  const tide = tideLane(battle);
  return {
    battle,
    events: [
      { type: 'wave', wave: 1, teams: battle.teams },
      ...(tide === null ? [] : [{ type: 'tide', lane: tide } as const]),
    ],
  };
}

/** One for the win, one if no character is down at the end, and one for keeping to the stage's par. */
export function starsOf(battle: Battle): number {
  if (!hasWon(battle)) return 0;
  return (
    1 + Number(battle.teams.player.every(isAlive)) + Number(battle.figures.playerMoves <= stageOf(battle.stage)!.par)
  );
}

function sideToMove({ turn }: Battle): Side {
  if (!turn) throw new BattleError('battle-over', 'The battle is over.');
  return turn;
}

/** Sets the attacks of each step before its `clear`, when its matches and blasts are all known. */
function strikeAlong(combat: Combat, boardEvents: readonly BoardEvent[]): BattleEvent[] {
  let stepStart = 0;
  return boardEvents.flatMap((event, i): BattleEvent[] => {
    if (event.type === 'match') stepStart = i;
    if (event.type !== 'clear') return [{ type: 'board', event }];
    const step = boardEvents.slice(stepStart, i);
    const matches = step.flatMap((each) => (each.type === 'match' ? each.matches : []));
    return [
      ...combat.strike(
        matches,
        step.filter((each) => each.type === 'blast'),
      ),
      { type: 'board', event },
    ];
  });
}

function conclude(before: Battle, next: Standing, puzzle: Game, events: BattleEvent[]): Outcome {
  const battle = { ...next, puzzle, figures: addFigures(before.figures, before.turn === 'player', events) };
  if (next.wave > before.wave) events.push({ type: 'wave', wave: next.wave, teams: next.teams });
  if (!next.turn) {
    events.push(
      hasWon(next) ? { type: 'victory', stars: starsOf(battle) } : { type: 'defeat', wavesCleared: next.wave - 1 },
    );
  } else if (tideLane(next) !== tideLane(before)) events.push({ type: 'tide', lane: tideLane(next)! });
  if (next.stage && next.turn && next.moves === OVERTIME_MOVES && before.moves < next.moves) {
    events.push({ type: 'overtime' });
  }
  return { battle, events };
}

/** Plays a move for whoever's turn it is. An illegal one throws the board's error, and costs no turn. */
export function playMove(battle: Battle, move: Move): Outcome {
  const side = sideToMove(battle);
  const played = applyMove(battle.puzzle, move);
  const nameAt = ({ row, col }: Cell): string => tileName(battle.puzzle.board.grid[row]![col] as Tile);
  const combat = new Combat(battle);
  const events: BattleEvent[] = [
    ...castWarned(combat),
    { type: 'move', side, move, colors: [nameAt(move.from), nameAt(move.to)] },
    ...strikeAlong(combat, played.events),
    ...endMove(combat, battle.teams),
  ];
  return conclude(battle, after('move', battle, combat.teams), played.game, events);
}

/** Uses a character's ability. It costs the mana, and no turn. */
export function useAbility(battle: Battle, { lane, target }: Casting): Outcome {
  const check = checker('invalid-option');
  const user = battle.teams.player[lane];
  if (sideToMove(battle) !== 'player' || !user || !isReady(user)) check.fail('That ability is not ready.');
  if (!targetsOf(battle.teams, 'player', lane).includes(target)) check.fail('That ability cannot be aimed there.');
  const combat = new Combat(battle);
  const event = cast(combat, lane, target);
  return conclude(battle, after('ability', battle, combat.teams), battle.puzzle, [event]);
}

/** The attacks of a move's first step, which owe nothing to the tiles to come; null if the move is illegal. */
export function previewMove(battle: Battle, move: Move): Attack[] | null {
  sideToMove(battle);
  if (!isLegalMove(battle.puzzle.board, move)) return null;
  const { events } = applyMove({ ...battle.puzzle, refill: 'none' }, move);
  const firstStep = events.slice(0, events.findIndex((event) => event.type === 'clear') + 1);
  return strikeAlong(new Combat(battle), firstStep).filter((event) => event.type === 'attack');
}

/** A bot's move for whoever's turn it is. The same battle always gets the same answer. */
export const chooseMove = (battle: Battle, bot: Bot): Move => finish(ponderMove(battle, bot));

/** `chooseMove`, a little at a time. */
export function* ponderMove(battle: Battle, bot: Bot): Thought<Move> {
  sideToMove(battle);
  const simulator = createSimulator(battle.puzzle);
  return simulator.moveAt(yield* chooseIndex(bot, battle, simulator));
}
