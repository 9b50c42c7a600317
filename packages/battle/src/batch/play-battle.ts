import { hasWon, openBattle, wavesClearedIn } from '../core/battle';
import { chooseAbility, chooseSwap } from '../core/bots';
import type { Bot, Encounter } from '../core/definition/encounter';
import { begin, step } from '../core/rules/step';
import { byLane, type Side, type Unit } from '../core/state/fighter';
import type { Figures } from '../core/state/figures';
import type { LiveBattle } from '../core/state/live-battle';
import type { BatchBoard, Dealer } from './boards';

/** What decides every battle of a batch. */
export interface Batch {
  readonly encounter: Encounter;
  readonly seed: string;
  /** If left out, each battle draws its own. */
  readonly team?: readonly string[] | undefined;
  readonly bot: Bot;
  /** A battle stops after so many moves of the player's. */
  readonly maxMoves: number;
}

/** How a battle of a batch went. */
export interface BattleRecord {
  readonly gameIndex: number;
  /** The units that began it, by lane. */
  readonly lineups: Readonly<Record<Side, readonly Unit[]>>;
  readonly result: 'won' | 'lost' | 'capped';
  readonly wavesCleared: number;
  readonly firstWaveMoves: number;
  readonly figures: Figures;
}

/** Plays a battle of a batch: the one that `createBattle` starts with the seed `SEED/gameIndex`. */
export function playBattle(
  { encounter, seed: batchSeed, team, bot, maxMoves }: Batch,
  deal: Dealer,
  gameIndex: number,
): BattleRecord {
  const seed = `${batchSeed}/${gameIndex}`;
  const live = openBattle({ encounter, seed, team });
  const board = deal(seed);
  begin(live, board);
  const unitsOf = (side: Side): Unit[] => byLane(live.teamOf(side), ({ unit }) => unit);
  const lineups = { player: unitsOf('player'), computer: unitsOf('computer') };
  const { figures } = live;
  let firstWaveMoves = 0;
  while (live.turn === 'computer' || (live.turn && figures.playerMoves < maxMoves)) {
    const { wave } = live;
    playAction(live, board, bot);
    if (wave === 1) firstWaveMoves = figures.playerMoves;
  }
  const result = !live.isOver ? 'capped' : hasWon(live) ? 'won' : 'lost';
  return { gameIndex, lineups, result, wavesCleared: wavesClearedIn(live), firstWaveMoves, figures };
}

/** The next action of the player's bot, or of the computer. */
export function playAction(live: LiveBattle, board: BatchBoard, bot: Bot): void {
  const mover = live.side === 'player' ? bot : live.compiled.encounter.rules.computer;
  step(live, board, chooseAbility(live, mover) ?? { type: 'swap', move: chooseSwap(live, board, mover) });
}
