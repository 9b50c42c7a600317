import type { Simulator } from '@campus/match3-engine';
import type { Random } from '@campus/random';
import { FULL_MANA } from './campaign/abilities';
import { bestTarget, castWarned, endMove, isReady, targetsOf } from './campaign/casting';
import { Combat } from './combat';
import { isAlive, opponentOf, type Fighter, type Side, type Teams } from './fighter';
import type { Bot } from './rules';
import { chanceFor, type Standing } from './turns';

/** All that a bot gets of the board. A fork has other tiles to come, so it cannot peek. */
type BoardView = Pick<Simulator, 'listMoves' | 'fork'>;

/** Rounds of trying: each move left is tried on so many imagined futures, and the best so many are kept. */
const TRIALS = {
  uniform: [
    { futures: 3, keep: 10 },
    { futures: 6, keep: 4 },
    { futures: 12, keep: 1 },
  ],
  // Calm cascades vary less.
  calm: [
    { futures: 1, keep: 8 },
    { futures: 2, keep: 3 },
    { futures: 4, keep: 1 },
  ],
};

/** Work that yields now and then, so that a page can spread it over several tasks. */
export type Thought<Answer> = Generator<void, Answer, void>;

export function finish<Answer>(thought: Thought<Answer>): Answer {
  for (;;) {
    const next = thought.next();
    if (next.done) return next.value;
  }
}

/** The number of a bot's move. */
export function* chooseIndex(bot: Bot, standing: Standing, board: BoardView): Thought<number> {
  const random = chanceFor(standing.seed, 'bot', standing.moves);
  if (bot === 'random') return random.below(board.listMoves());
  const moves = Array.from({ length: board.listMoves() }, (_, index) => ({ index, total: 0 }));

  if (bot === 'greedy') {
    // The fraction breaks ties at random.
    for (const move of moves) {
      move.total =
        worthOf(fight(standing, board.fork(0), move.index, 1).teams, standing.turn!) + random.fraction() * 1e-9;
    }
    return moves.reduce((best, move) => (move.total > best.total ? move : best)).index;
  }

  for (const [round, { futures, keep }] of TRIALS[standing.rules.refill].entries()) {
    const withReply = round > 0 || standing.rules.refill === 'uniform';
    for (const move of moves) {
      for (let i = 0; i < futures; i++) move.total += worthOfFuture(standing, board, move.index, random, withReply);
      yield;
    }
    moves.sort((a, b) => b.total - a.total).splice(keep);
  }
  return moves[0]!.index;
}

export interface Casting {
  readonly lane: number;
  readonly target: number;
}

/** The ability that a bot would use for the player before moving; null if none is ready. */
export function chooseCasting(standing: Standing, bot: Bot): Casting | null {
  const lane = standing.turn === 'player' ? standing.teams.player.findIndex(isReady) : -1;
  if (lane < 0) return null;
  if (bot !== 'random') return { lane, target: bestTarget(new Combat(standing), lane) };
  const targets = targetsOf(standing.teams, 'player', lane);
  return { lane, target: targets[chanceFor(standing.seed, `aim ${lane}`, standing.moves).below(targets.length)]! };
}

/** Plays a move on a simulator, with the hits of its first so many steps. */
export function fight(standing: Standing, board: Simulator, index: number, steps = Infinity): Combat {
  const combat = new Combat(standing);
  let step = 0;
  if (standing.stage) castWarned(combat);
  board.play(index, (matches, blasts) => void (step++ < steps && combat.strike(matches, blasts)));
  if (standing.stage) endMove(combat, standing.teams);
  return combat;
}

/** A living unit counts for more than its health, since it still attacks. */
function worthOf(teams: Teams, side: Side): number {
  const worthOfOne = ({ unit, health, shield, mana }: Fighter): number =>
    health > 0 ? 1 + (health + shield) / unit.health + (0.2 * mana) / FULL_MANA : 0;
  const strengthOf = (team: readonly Fighter[]): number =>
    team.some(isAlive) ? team.reduce((sum, each) => sum + worthOfOne(each), 0) : -4;
  return strengthOf(teams[side]) - strengthOf(teams[opponentOf(side)]);
}

/** The whole cascade, and perhaps one reply to it. */
function worthOfFuture(
  standing: Standing,
  board: BoardView,
  index: number,
  random: Random,
  withReply: boolean,
): number {
  const side = standing.turn!;
  const future = board.fork(random.word());
  const { teams, isDecided } = fight(standing, future, index);
  if (isDecided || !withReply) return worthOf(teams, side);
  const reply = { ...standing, teams, turn: opponentOf(side), moves: standing.moves + 1 };
  return worthOf(fight(reply, future, random.below(future.listMoves())).teams, side);
}
