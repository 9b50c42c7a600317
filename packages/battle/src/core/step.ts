import type { Move, StepListener } from '@campus/match3-engine';
import { strike } from './attacks';
import { cast, castWarned, giveWarnings } from './casting';
import { CONDITIONS, spend } from './conditions';
import type { Encounter } from './encounter';
import type { Fight, Situation } from './fight';
import { byLane, enlist, isAlive, opponentOf, type Fighter, type Side, type Unit } from './fighter';
import { NO_FIGURES } from './figures';
import { waveOf } from './lineups';

/** A swap, or the use of the ability in a lane. A simulator's swaps are numbers. */
export type Action<Swap = Move> =
  | { readonly type: 'swap'; readonly move: Swap }
  | { readonly type: 'ability'; readonly lane: number; readonly target: number };

/** Whatever tells the steps of a swap: a simulator, its preview, or a board that is being recorded. */
export interface StepSource<Swap> {
  play(move: Swap, onStep: StepListener): unknown;
}

export function firstSituation(encounter: Encounter, team: readonly Unit[], enemies: readonly Unit[]): Situation {
  const teams = { player: byLane(team, enlist), computer: byLane(enemies, enlist) };
  return { teams, turn: openerOf(encounter, 'player'), wave: 1, moves: 0, figures: NO_FIGURES };
}

/** Plays a legal action. Play, previews, bots and batches all go through here. */
export function step<Swap>(fight: Fight, board: StepSource<Swap>, action: Action<Swap>): void {
  if (action.type === 'ability') {
    cast(fight, fight.allies[action.lane]!, action.target);
    return goOn(fight, fight.side);
  }
  let steps = 0;
  castWarned(fight);
  board.play(action.move, (matches, blasts) => {
    steps++;
    strike(fight, matches, blasts);
  });
  endMove(fight);
  if (fight.side === 'player') {
    fight.figures.playerMoves++;
    fight.figures.longestCascade = Math.max(fight.figures.longestCascade, steps);
  }
  fight.moves++;
  goOn(fight, opponentOf(fight.side));
}

/** Conditions act and then wear off, the realm has its say, and charged enemies give warning. */
function endMove(fight: Fight): void {
  for (const foe of fight.foes) {
    if (foe.conditions.length === 0) continue;
    for (const condition of foe.conditions) if (isAlive(foe)) CONDITIONS[condition.kind].tick?.(fight, foe, condition);
    spend(foe, ({ wearsOff }) => Number(wearsOff === 'foe'));
  }
  for (const ally of fight.allies) {
    if (ally.conditions.length > 0) spend(ally, ({ wearsOff }) => Number(wearsOff === 'holder'));
  }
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
  fight.allies = byLane(fight.allies, rested);
  fight.foes = byLane(waveOf(fight.setup, fight.wave, fight.chance), enlist);
  fight.giveTurn(openerOf(fight.setup.encounter, next));
}

const openerOf = ({ opens }: Encounter, inTurn: Side): Side => (opens === 'in-turn' ? inTurn : opens);

/** As a new wave finds it: only its mana is kept. */
const rested = ({ unit, lane, mana }: Fighter) => Object.assign(enlist(unit, lane), { mana });
