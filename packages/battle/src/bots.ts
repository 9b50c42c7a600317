import type { Simulator } from '@campus/match3-engine';
import type { Random } from '@campus/random';
import { Combat } from './combat';
import { isAlive, opponentOf, type Fighter, type Side, type Teams } from './fighter';
import type { Bot, Rules } from './rules';
import { chanceFor, type Standing } from './turns';

/** All that a bot gets of the board. A fork has other tiles to come, so it cannot peek. */
type BoardView = Pick<Simulator, 'listMoves' | 'fork'>;

/** The number of a bot's move. */
export function chooseIndex(bot: Bot, standing: Standing, board: BoardView): number {
  const random = chanceFor(standing.seed, 'bot', standing.moves);
  if (bot === 'random') return random.below(board.listMoves());
  const moves = Array.from({ length: board.listMoves() }, (_, index) => ({ index, total: 0 }));

  if (bot === 'greedy') {
    // The fraction breaks ties at random.
    for (const move of moves) move.total = worthOfFirstStep(standing, board, move.index) + random.fraction() * 1e-9;
    return moves.reduce((best, move) => (move.total > best.total ? move : best)).index;
  }

  // Cascades are mostly luck, so each move is tried on several imagined futures, and the best ones on more.
  for (const [keep, futures] of [
    [10, 3],
    [4, 6],
    [1, 12],
  ] as const) {
    for (const move of moves) {
      for (let i = 0; i < futures; i++) move.total += worthOfFuture(standing, board, move.index, random);
    }
    moves.sort((a, b) => b.total - a.total).splice(keep);
  }
  return moves[0]!.index;
}

/** Plays a move on a simulator, with the hits of its first so many steps. */
export function fight(
  rules: Rules,
  teams: Teams,
  side: Side,
  board: Simulator,
  index: number,
  steps = Infinity,
): Combat {
  const combat = new Combat(rules, teams, side);
  let step = 0;
  board.play(index, (matches) => void (step++ < steps && combat.strike(matches)));
  return combat;
}

/** A living unit counts for more than its health, since it still attacks. */
function worthOf(teams: Teams, side: Side): number {
  const strengthOf = (team: readonly Fighter[]): number =>
    team.some(isAlive)
      ? team.reduce((sum, each) => sum + (isAlive(each) ? 1 + each.health / each.unit.health : 0), 0)
      : -4;
  return strengthOf(teams[side]) - strengthOf(teams[opponentOf(side)]);
}

function worthOfFirstStep({ rules, teams, turn }: Standing, board: BoardView, index: number): number {
  return worthOf(fight(rules, teams, turn!, board.fork(0), index, 1).teams, turn!);
}

/** The whole cascade, and one reply to it. */
function worthOfFuture({ rules, teams, turn }: Standing, board: BoardView, index: number, random: Random): number {
  const future = board.fork(random.word());
  const ours = fight(rules, teams, turn!, future, index);
  if (ours.isDecided) return worthOf(ours.teams, turn!);
  return worthOf(fight(rules, ours.teams, opponentOf(turn!), future, random.below(future.listMoves())).teams, turn!);
}
