import { hasWon, openFight, wavesClearedIn } from '../core/battle';
import { chooseAbility, chooseSwap, finish } from '../core/bots';
import type { Bot, Encounter } from '../core/encounter';
import type { Fight } from '../core/fight';
import type { Figures } from '../core/figures';
import { byLane, type Side, type Unit } from '../core/fighter';
import { begin, step } from '../core/step';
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
  const fight = openFight({ encounter, seed, team });
  const board = deal(seed);
  begin(fight, board);
  const unitsOf = (side: Side): Unit[] => byLane(fight.teamOf(side), ({ unit }) => unit);
  const lineups = { player: unitsOf('player'), computer: unitsOf('computer') };
  const { figures } = fight;
  let firstWaveMoves = 0;
  while (fight.turn === 'computer' || (fight.turn && figures.playerMoves < maxMoves)) {
    const { wave } = fight;
    playAction(fight, board, bot);
    if (wave === 1) firstWaveMoves = figures.playerMoves;
  }
  const result = !fight.isOver ? 'capped' : hasWon(fight) ? 'won' : 'lost';
  return { gameIndex, lineups, result, wavesCleared: wavesClearedIn(fight), firstWaveMoves, figures };
}

/** The next action of the player's bot, or of the computer. */
export function playAction(fight: Fight, board: BatchBoard, bot: Bot): void {
  const mover = fight.side === 'player' ? bot : fight.setup.encounter.rules.computer;
  step(fight, board, chooseAbility(fight, mover) ?? { type: 'swap', move: finish(chooseSwap(fight, board, mover)) });
}
