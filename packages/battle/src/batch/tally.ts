import { createSimulator } from '@campus/match3-engine';
import { chooseCasting, chooseIndex, fight, finish } from '../bots';
import { cast } from '../campaign/casting';
import { Combat } from '../combat';
import type { Bot, Rules } from '../rules';
import { after, firstBoard, firstStanding, type Standing } from '../turns';

/** What decides every run of a batch. */
export interface Job {
  readonly seed: string;
  readonly bot: Bot;
  readonly rules: Rules;
  /** A run stops after so many moves of the player's. */
  readonly maxMoves: number;
}

/** Whole-number counts by name, so tallies add up exactly in any order. */
export type Tally = Record<string, number>;

/** The seed with which `createBattle` replays a run of a batch. */
export const runSeed = (seed: string, index: number): string => `${seed}/${index}`;

/** Plays a run on the simulator, and shows `onMove` the standing after each move or ability. */
export function playRun(
  start: Standing,
  { bot, maxMoves }: Pick<Job, 'bot' | 'maxMoves'>,
  onMove: (before: Standing, after: Standing) => void,
): Standing {
  const { rules } = start;
  const board = createSimulator(firstBoard(start.seed, rules));
  let standing = start;
  for (let playerMoves = 0; standing.turn === 'computer' || (standing.turn && playerMoves < maxMoves);) {
    const before = standing;
    const casting = chooseCasting(before, bot);
    if (casting) {
      const combat = new Combat(before);
      cast(combat, casting.lane, casting.target);
      standing = after('ability', before, combat.teams);
    } else {
      const index = finish(chooseIndex(before.turn === 'player' ? bot : rules.computer, before, board));
      standing = after('move', before, fight(before, board, index).teams);
      if (before.turn === 'player') playerMoves++;
    }
    onMove(before, standing);
  }
  return standing;
}

export function tallyRuns(options: Job & { firstIndex: number; games: number }): Tally {
  const tally: Tally = {};
  const add = (name: string, count = 1): void => void (tally[name] = (tally[name] ?? 0) + count);
  for (let index = options.firstIndex; index < options.firstIndex + options.games; index++) {
    const start = firstStanding(runSeed(options.seed, index), options.rules);
    const end = playRun(start, options, ({ turn, wave }) => {
      if (turn === 'player' && wave === 1) add('firstWaveMoves');
    });
    add(`cleared ${end.wave - 1}`);
    if (end.turn) add('capped');
    for (const [side, team] of Object.entries(start.teams)) {
      // A style that is twice in a team still fought only one battle.
      const groups = new Set(team.flatMap(({ unit }, lane) => [unit.name, unit.style, `${unit.color} ${lane}`]));
      for (const group of groups) {
        add(`${side} ${group} games`);
        if (end.wave > 1) add(`${side} ${group} wins`);
      }
    }
  }
  return tally;
}

export function mergeTallies(tallies: readonly Tally[]): Tally {
  const merged: Tally = {};
  for (const [name, count] of tallies.flatMap((tally) => Object.entries(tally))) {
    merged[name] = (merged[name] ?? 0) + count;
  }
  return merged;
}
