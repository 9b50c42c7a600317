import type { Attempt, LayerPlacement, Move, Obstacle, PiecePlacement, StepListener } from '@campus/match3-engine';
import { strike } from './attacks';
import { changeBoard } from './board-changes';
import { cast, castWarned, giveWarnings } from './casting';
import { answerKills, trigger } from './charms';
import { CONDITIONS, spend } from './conditions';
import type { Encounter } from './encounter';
import type { Fight, Situation } from './fight';
import { byLane, enlist, isAlive, opponentOf, type Fighter, type Side, type Unit } from './fighter';
import { NO_FIGURES } from './figures';
import { waveOf } from './lineups';
import type { Omen } from './pieces';

/** A swap, or the use of the ability in a lane. A simulator's swaps are numbers. */
export type Action<Swap = Move> =
  | { readonly type: 'swap'; readonly move: Swap }
  | { readonly type: 'ability'; readonly lane: number; readonly target: number };

/** Whatever tells the steps of a swap: a simulator, its preview, or a board that is being recorded. */
export interface StepSource<Swap> {
  play(move: Swap, onStep: StepListener): unknown;
  /** Only for a level's board, in a fight that goes on after this action. */
  count?(obstacle: Obstacle): number;
  /** Only for a level's board in a real fight: what a bot imagines brings no pieces. */
  readonly editor?: Editor;
}

export interface Editor {
  read(): Attempt;
  /** Puts an omen's pieces on the board, and brings it to rest. */
  place(placements: readonly (PiecePlacement | LayerPlacement)[], omen: Omen): void;
  restart(attempt: Attempt): void;
  isStuck(): boolean;
}

export function firstSituation(encounter: Encounter, team: readonly Unit[], enemies: readonly Unit[]): Situation {
  const wounded = (unit: Unit, lane: number): Fighter => {
    const { wounds } = encounter;
    const lacking = wounds && Object.hasOwn(wounds, unit.name) ? wounds[unit.name]! : 0;
    return Object.assign(enlist(unit, lane), { health: Math.max(Math.min(1, unit.health), unit.health - lacking) });
  };
  const teams = { player: byLane(team, wounded), computer: byLane(enemies, enlist) };
  return { teams, turn: openerOf(encounter, 'player'), wave: 1, moves: 0, figures: NO_FIGURES };
}

/** Lets the charms act that open a battle. */
export function begin<Swap>(fight: Fight, board: StepSource<Swap>): void {
  if (!fight.setup.charms) return;
  const opener = fight.side;
  for (const side of ['player', 'computer'] as const) {
    fight.giveTurn(side);
    trigger(fight, 'start');
  }
  fight.giveTurn(opener);
  trigger(fight, 'turn');
  if (fight.setup.level) changeBoard(fight, board, null);
}

/** Plays a legal action. Play, previews, bots and batches all go through here. */
export function step<Swap>(fight: Fight, board: StepSource<Swap>, action: Action<Swap>): void {
  const mover = fight.side;
  fight.step = fight.matchedColors = fight.kills = 0;
  fight.isFreeAction = action.type === 'ability';
  if (action.type === 'swap') playSwap(fight, board, action.move);
  else {
    cast(fight, fight.allies[action.lane]!, action.target);
    answerKills(fight);
    goOn(fight, mover);
  }
  if (fight.setup.level) changeBoard(fight, board, action.type === 'swap' ? mover : null);
}

function playSwap<Swap>(fight: Fight, board: StepSource<Swap>, move: Swap): void {
  castWarned(fight);
  board.play(move, (matches, blasts) => strike(fight, matches, blasts));
  endMove(fight);
  if (fight.side === 'player') {
    fight.figures.playerMoves++;
    fight.figures.longestCascade = Math.max(fight.figures.longestCascade, fight.step);
  }
  fight.moves++;
  goOn(fight, opponentOf(fight.side));
  if (!fight.isOver) trigger(fight, 'turn');
}

/** Conditions act and then wear off, charms act, the realm has its say, and charged enemies give warning. */
function endMove(fight: Fight): void {
  for (const foe of fight.foes) {
    if (foe.conditions.length === 0) continue;
    for (const condition of foe.conditions) if (isAlive(foe)) CONDITIONS[condition.kind].tick?.(fight, foe, condition);
    spend(foe, ({ wearsOff }) => Number(wearsOff === 'foe'));
  }
  for (const ally of fight.allies) {
    if (ally.conditions.length > 0) spend(ally, ({ wearsOff }) => Number(wearsOff === 'holder'));
  }
  trigger(fight, 'move');
  answerKills(fight);
  if (fight.isDecided) return;
  fight.setup.realmRule?.afterMove?.(fight);
  for (const foe of fight.foes) foe.isHurt = false;
  if (fight.side === 'computer') giveWarnings(fight);
}

/** The next turn, a new wave, or the end. */
function goOn(fight: Fight, next: Side): void {
  if (!fight.isDecided) return fight.giveTurn(next);
  if (fight.side === 'computer' || fight.wave === fight.lastWave) return void (fight.isOver = true);
  fight.wave++;
  fight.omen = undefined;
  fight.allies = byLane(fight.allies, rested);
  fight.foes = byLane(waveOf(fight.setup, fight.wave, fight.chance), enlist);
  fight.giveTurn(openerOf(fight.setup.encounter, next));
}

const openerOf = ({ opens }: Encounter, inTurn: Side): Side => (opens === 'in-turn' ? inTurn : opens);

/** As a new wave finds it: only its mana is kept. */
const rested = ({ unit, lane, mana }: Fighter) => Object.assign(enlist(unit, lane), { mana });
