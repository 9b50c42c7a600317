import type { StepSource } from '../board/board';
import type { Encounter } from '../definition/encounter';
import { NO_FIGURES, type Action, type BattleState } from '../state/battle';
import { CONDITIONS, reduceConditions } from '../state/conditions';
import { byLane, createFighter, isAlive, opponentOf, type Fighter, type Side, type Unit } from '../state/fighter';
import type { LiveBattle } from '../state/live-battle';
import { strike } from './attacks';
import { changeBoard, setOffTraps, sweep } from './board-changes';
import { cast } from './abilities';
import { answerKills, trigger } from './charms';
import { hit } from './fighter-changes';
import { waveOf } from './teams';
import { castWarned, giveWarnings } from './warnings';

export function firstState(
  encounter: Encounter,
  team: readonly Unit[],
  enemies: readonly Unit[],
): Omit<BattleState, 'puzzle'> {
  const wounded = (unit: Unit, lane: number): Fighter => {
    const { wounds, scarring } = encounter;
    const lacking = wounds && Object.hasOwn(wounds, unit.name) ? wounds[unit.name]! : 0;
    const health = Math.max(Math.min(1, unit.health), unit.health - lacking);
    return Object.assign(createFighter(unit, lane), { health, scar: scarring ? unit.health - health : 0 });
  };
  const teams = { player: byLane(team, wounded), computer: byLane(enemies, createFighter) };
  return { teams, turn: openerOf(encounter, 'player'), wave: 1, moves: 0, figures: NO_FIGURES };
}

/** Lets the charms act that open a battle. */
export function begin<Swap>(live: LiveBattle, board: StepSource<Swap>): void {
  if (!live.compiled.charms) return;
  const opener = live.side;
  for (const side of ['player', 'computer'] as const) {
    live.giveTurn(side);
    trigger(live, 'start');
  }
  live.giveTurn(opener);
  trigger(live, 'turn');
  if (live.compiled.level) changeBoard(live, board, null);
}

/** Plays a legal action. Play, previews, bots and batches all go through here. */
export function step<Swap>(live: LiveBattle, board: StepSource<Swap>, action: Action<Swap>): void {
  const mover = live.side;
  live.step = live.matchedColors = live.kills = 0;
  live.again = null;
  live.isFreeAction = action.type === 'ability';
  if (action.type === 'swap') playSwap(live, board, action.move);
  else {
    cast(live, live.allies[action.lane]!, action.target);
    finishAttacks(live, board);
    nextTurn(live, mover);
  }
  if (live.compiled.level) changeBoard(live, board, action.type === 'swap' ? mover : null);
}

function playSwap<Swap>(live: LiveBattle, board: StepSource<Swap>, move: Swap): void {
  const mover = live.side;
  castWarned(live);
  const steps = board.play(move, (matches, blasts) => strike(live, matches, blasts));
  if (steps) live.step = steps;
  if (live.compiled.level) setOffTraps(live, board);
  if (live.side === mover) endMove(live, board);
  if (mover === 'player') {
    live.figures.playerMoves++;
    live.figures.longestCascade = Math.max(live.figures.longestCascade, live.step);
  }
  live.moves++;
  if (live.again === null || live.isDecided) nextTurn(live, opponentOf(live.side));
  else {
    // The move that is missed counts, so that overtime comes and `every` keeps its beat.
    live.moves++;
    live.recorder?.events.push({ type: 'again', cause: live.again });
  }
  if (!live.isOver) trigger(live, 'turn');
}

/** Sweeps strike, and charms answer the falls, which may bring further sweeps. */
function finishAttacks<Swap>(live: LiveBattle, board: StepSource<Swap>): void {
  do {
    if (live.sweeps.length > 0) sweep(live, board);
    answerKills(live);
  } while (live.sweeps.length > 0);
}

/** Conditions act and then wear off, charms act, the realm has its say, and charged enemies give warning. */
function endMove<Swap>(live: LiveBattle, board: StepSource<Swap>): void {
  for (const foe of live.foes) {
    if (foe.conditions.length === 0) continue;
    for (const { kind, source } of foe.conditions) {
      if (!CONDITIONS[kind].repeats || !isAlive(foe)) continue;
      const user = live.allies[source!.lane]!;
      hit(live, [user], foe, source!.tiles);
      live.recorder?.lasting(live, 'The fire', user.unit.color);
    }
    reduceConditions(foe, ({ wearsOff }) => Number(wearsOff === 'foe'));
  }
  for (const ally of live.allies) {
    if (ally.conditions.length > 0) reduceConditions(ally, ({ wearsOff }) => Number(wearsOff === 'holder'));
  }
  trigger(live, 'move');
  finishAttacks(live, board);
  if (live.isDecided) return;
  live.compiled.realmRule?.afterMove?.(live);
  for (const foe of live.foes) foe.isHurt = false;
  if (live.side === 'computer') giveWarnings(live);
}

/** The next turn, a new wave, or the end. */
function nextTurn(live: LiveBattle, next: Side): void {
  if (!live.isDecided) return live.giveTurn(next);
  if (live.side === 'computer' || live.wave === live.lastWave) return void (live.isOver = true);
  live.wave++;
  live.omen = live.lit = undefined;
  live.allies = byLane(live.allies, rested);
  live.foes = byLane(waveOf(live.compiled, live.wave, live.chance), createFighter);
  live.giveTurn(openerOf(live.compiled.encounter, next));
}

const openerOf = ({ opens }: Encounter, inTurn: Side): Side => (opens === 'in-turn' ? inTurn : opens);

/** As a new wave finds it: only its mana is kept. */
const rested = ({ unit, lane, mana }: Fighter) => Object.assign(createFighter(unit, lane), { mana });
