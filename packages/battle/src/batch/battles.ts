import { hasWon, openBattle, wavesClearedIn } from '../core/battle';
import { chooseAbility, chooseSwap } from '../core/bots';
import { isEndless, type Bot, type Encounter } from '../core/definition/encounter';
import { begin, step } from '../core/rules/step';
import type { Figures } from '../core/state/battle';
import { byLane, keyOf, type Side, type Unit } from '../core/state/fighter';
import type { LiveBattle } from '../core/state/live-battle';
import { dealerOf, type BatchBoard, type BoardDealer } from './boards';
import { adderTo, GROUPINGS, type Tally } from './tally';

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
  readonly teams: Readonly<Record<Side, readonly Unit[]>>;
  readonly result: 'won' | 'lost' | 'capped';
  readonly wavesCleared: number;
  readonly firstWaveMoves: number;
  readonly figures: Figures;
}

/** Plays a battle of a batch: the one that `createBattle` starts with the seed `SEED/gameIndex`. */
export function playBattle(
  { encounter, seed: batchSeed, team, bot, maxMoves }: Batch,
  deal: BoardDealer,
  gameIndex: number,
): BattleRecord {
  const seed = `${batchSeed}/${gameIndex}`;
  const live = openBattle({ encounter, seed, team });
  const board = deal(seed);
  begin(live, board);
  const unitsOf = (side: Side): Unit[] => byLane(live.teamOf(side), ({ unit }) => unit);
  const teams = { player: unitsOf('player'), computer: unitsOf('computer') };
  const { figures } = live;
  let firstWaveMoves = 0;
  while (live.turn === 'computer' || (live.turn && figures.playerMoves < maxMoves)) {
    const { wave } = live;
    playAction(live, board, bot);
    if (wave === 1) firstWaveMoves = figures.playerMoves;
  }
  const result = !live.isOver ? 'capped' : hasWon(live) ? 'won' : 'lost';
  return { gameIndex, teams, result, wavesCleared: wavesClearedIn(live), firstWaveMoves, figures };
}

/** The next action of the player's bot, or of the computer. */
export function playAction(live: LiveBattle, board: BatchBoard, bot: Bot): void {
  const mover = live.side === 'player' ? bot : live.compiled.encounter.rules.computer;
  step(live, board, chooseAbility(live, mover) ?? { type: 'swap', move: chooseSwap(live, board, mover) });
}

interface TeamRecord {
  readonly side: Side;
  readonly units: readonly Unit[];
  games: number;
  wins: number;
}

/** Plays some battles of a batch. Where waves never end, the first counts as the win. */
export function tallyBattles(
  batch: Batch & { readonly firstIndex: number; readonly games: number },
  onBattle?: (record: BattleRecord) => void,
): Tally {
  const tally: Tally = {};
  const add = adderTo(tally);
  // Teams repeat, so each is sorted into its groups only once.
  const teams = new Map<number, TeamRecord>();
  // Battles by a number of theirs, which is named only once.
  const [cleared, moves]: [number[], number[]] = [[], []];
  let firstWaveMoves = 0;
  const deal = dealerOf(batch.encounter);
  for (let index = batch.firstIndex; index < batch.firstIndex + batch.games; index++) {
    const record = playBattle(batch, deal, index);
    const { result, wavesCleared, figures } = record;
    const win = Number(isEndless(batch.encounter) ? wavesCleared > 0 : result === 'won');
    onBattle?.(record);
    cleared[wavesCleared] = (cleared[wavesCleared] ?? 0) + 1;
    moves[figures.playerMoves] = (moves[figures.playerMoves] ?? 0) + 1;
    firstWaveMoves += record.firstWaveMoves;
    add(result);
    if (result === 'won' && figures.playerMoves <= 1) add('firstMoveWins');
    for (const side of ['player', 'computer'] as const) {
      const units = record.teams[side];
      const key = units.reduce(keyOf, 0);
      const team = teams.get(key) ?? { side, units, games: 0, wins: 0 };
      if (team.games++ === 0) teams.set(key, team);
      team.wins += win;
    }
  }
  cleared.forEach((games, waves) => add(`cleared ${waves}`, games));
  moves.forEach((games, count) => add(`moves ${count}`, games));
  add('firstWaveMoves', firstWaveMoves);
  for (const { side, units, games, wins } of teams.values()) {
    for (const [grouping, groupOf] of Object.entries(GROUPINGS)) {
      // A style that is twice in a team still fought only one battle.
      for (const group of new Set(units.map(groupOf))) {
        add(`games ${side} ${grouping} ${group}`, games);
        add(`wins ${side} ${grouping} ${group}`, wins);
      }
    }
  }
  return tally;
}
