import {
  createLevelSimulator,
  createSimulator,
  type Blast,
  type Match,
  type Move,
  type Simulator,
  type StepListener,
} from '@campus/match3-engine';
import type { Random } from '@campus/random';
import { liveOf } from './battle';
import type { StepSource } from './board/board';
import { isAttempt } from './board/puzzle';
import type { BoardRules, Bot } from './definition/encounter';
import { ATTACK_KEYS, attackKeyOf } from './rules/attacks';
import { bestTarget, isReady, targetsOf, usefulTargets } from './rules/abilities';
import { step } from './rules/step';
import type { Action, Battle } from './state/battle';
import { shieldOf } from './state/conditions';
import { isAlive, opponentOf, type Fighter, type Side } from './state/fighter';
import type { LiveBattle } from './state/live-battle';

/** All that a bot gets of the board. A fork has other tiles to come, so it cannot peek. */
export interface BoardView extends Pick<Simulator, 'listMoves' | 'preview'> {
  /** It may overwrite the `spare`. */
  fork(seed: number, spare?: Fork): Fork;
}

type Fork = StepSource<number> & Pick<Simulator, 'listMoves'>;

/** Rounds of trying: each move left is tried on so many imagined futures, and the best so many are kept. */
const SEARCH_ROUNDS = {
  uniform: [
    { futures: 3, withReply: true, keep: 10 },
    { futures: 6, withReply: true, keep: 4 },
    { futures: 12, withReply: true, keep: 1 },
  ],
  // Calm cascades vary less.
  calm: [
    { futures: 1, withReply: false, keep: 8 },
    { futures: 2, withReply: true, keep: 3 },
    { futures: 4, withReply: true, keep: 1 },
  ],
  // With special tiles too, more tries or a random reply win no more battles.
  calmWithSpecials: [
    { futures: 1, withReply: false, keep: 6 },
    { futures: 2, withReply: false, keep: 2 },
    { futures: 4, withReply: false, keep: 1 },
  ],
};

const roundsFor = ({ refill, specials }: BoardRules) =>
  SEARCH_ROUNDS[refill === 'calm' && specials ? 'calmWithSpecials' : refill];

/** Work that yields now and then, so that a page can spread it over several tasks. */
type Search<Answer> = Generator<void, Answer, void>;

function finish<Answer>(search: Search<Answer>): Answer {
  for (;;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}

/** A bot's action for whoever's turn it is. The same battle always gets the same answer. */
export const chooseAction = (battle: Battle, bot: Bot): Action =>
  chooseAbility(liveOf(battle), bot) ?? { type: 'swap', move: chooseMove(battle, bot) };

/** The same, for hints and auto-play. A bot uses any ability that is ready, but a person keeps one that would help nobody. */
export function* searchAdvice(battle: Battle, bot: Bot): Search<Action> {
  for (const user of battle.turn === 'player' ? battle.teams.player.filter(isReady) : []) {
    const targets = usefulTargets(battle.teams, user);
    if (targets.length === 0) continue;
    return { type: 'ability', lane: user.lane, target: bestTarget(liveOf(battle), user, targets).lane };
  }
  return { type: 'swap', move: yield* searchMove(battle, bot) };
}

/** A bot's swap, even if an ability is ready. */
export function* searchMove(battle: Battle, bot: Bot): Search<Move> {
  const { puzzle } = battle;
  const simulator = isAttempt(puzzle) ? createLevelSimulator(puzzle) : createSimulator(puzzle);
  const live = liveOf(battle);
  const index = bot === 'lookahead' ? yield* lookAhead(live, simulator) : chooseSwap(live, simulator, bot);
  if ('moveAt' in simulator) return simulator.moveAt(index);
  // A battle's level has no taps.
  const { from, to } = simulator.actionAt(index) as Move;
  return { from, to };
}

export const chooseAdvice = (battle: Battle, bot: Bot): Action => finish(searchAdvice(battle, bot));
export const chooseMove = (battle: Battle, bot: Bot): Move => finish(searchMove(battle, bot));

/** The ability that a bot would use for the player before moving; null if none is ready. */
export function chooseAbility(live: LiveBattle, bot: Bot): Action<never> | null {
  const user = live.side === 'player' ? live.allies.find(isReady) : undefined;
  if (!user) return null;
  const { lane } = user;
  if (bot !== 'random') return { type: 'ability', lane, target: bestTarget(live, user).lane };
  const targets = targetsOf(live, user);
  return {
    type: 'ability',
    lane,
    target: targets[live.chance.of(`aim ${lane}`, live.moves).below(targets.length)]!.lane,
  };
}

/** The number of a bot's swap. */
export function chooseSwap(live: LiveBattle, board: BoardView, bot: Bot): number {
  if (bot === 'lookahead') return finish(lookAhead(live, board));
  const random = live.chance.of('bot', live.moves);
  return bot === 'random' ? random.below(board.listMoves()) : bestFirstStep(live, board, random);
}

function* lookAhead(live: LiveBattle, board: BoardView): Search<number> {
  const random = live.chance.of('bot', live.moves);
  const future = live.imagine();
  let fork: Fork | undefined;
  const moves: { index: number; total: number }[] = [];
  for (let index = 0; index < board.listMoves(); index++) moves.push({ index, total: 0 });
  for (const { futures, withReply, keep } of roundsFor(live.compiled.encounter.board)) {
    for (const move of moves) {
      for (let i = 0; i < futures; i++) {
        future.rewindTo(live);
        fork = board.fork(random.word(), fork);
        playOut(future, fork, move.index, withReply ? random : null);
        move.total += worthOf(future, live.side);
      }
      yield;
    }
    moves.sort((a, b) => b.total - a.total).splice(keep);
  }
  return moves[0]!.index;
}

// Many first steps are one match that attacks as an earlier one did, and is worth the same. By the key of its attack:
const worths = /* @__PURE__ */ new Float64Array(ATTACK_KEYS);
const decisions = /* @__PURE__ */ new Float64Array(ATTACK_KEYS);
let decision = 0;

function bestFirstStep(live: LiveBattle, board: BoardView, random: Random): number {
  let matches: readonly Match[] = [];
  let blasts: readonly Blast[] = [];
  const keep: StepListener = (told, blasted) => ((matches = told), (blasts = blasted));
  const firstStep: StepSource<number> = { play: (_, onStep) => void onStep(matches, blasts) };
  const future = live.imagine();
  let best = 0;
  decision++;
  for (let move = 0, most = -Infinity; move < board.listMoves(); move++) {
    board.preview(move, keep);
    const key = attackKeyOf(live, matches, blasts);
    if (key === 0 || decisions[key] !== decision) {
      future.rewindTo(live);
      step(future, firstStep, { type: 'swap', move });
      worths[key] = worthOf(future, live.side);
      decisions[key] = decision;
    }
    // The fraction breaks ties at random.
    const worth = worths[key]! + random.fraction() * 1e-9;
    if (worth <= most) continue;
    best = move;
    most = worth;
  }
  return best;
}

/** The whole cascade and, given a source of chance, one reply to it. */
function playOut(future: LiveBattle, fork: Fork, move: number, random: Random | null): void {
  step(future, fork, { type: 'swap', move });
  if (!random || future.isOver || fork.listMoves() === 0) return;
  step(future, fork, { type: 'swap', move: random.below(fork.listMoves()) });
}

// A unit's full health is worth 1.
/** To the computer, of an obstacle's weight or of a mark. */
const OBSTACLE_WORTH = 0.03;
const COIN_WORTH = 0.015;
/** An imagined board plays no sweep, so it gets the worth of a usual one. */
const SWEEP_WORTH = 0.15;
const EXTRA_MOVE_WORTH = 0.3;

function worthOf(live: LiveBattle, side: Side): number {
  const obstacles = OBSTACLE_WORTH * (live.obstacles.weight + (live.omen?.cells.length ?? 0));
  const gains =
    COIN_WORTH * live.coins + SWEEP_WORTH * live.skippedSweeps + (live.again === null ? 0 : EXTRA_MOVE_WORTH);
  const teams = worthOfTeam(live.teamOf(side)) - worthOfTeam(live.teamOf(opponentOf(side)));
  return side === 'player' ? teams - obstacles + gains : teams + obstacles - gains;
}

/** A living unit counts for more than its health, since it still attacks. */
function worthOfTeam(team: readonly Fighter[]): number {
  let worth = 0;
  for (const fighter of team) {
    if (!isAlive(fighter)) continue;
    const { unit, health, mana } = fighter;
    worth += 1 + (health + shieldOf(fighter)) / unit.health + (0.2 * mana) / (unit.ability?.mana ?? 1);
  }
  return worth || -4;
}
