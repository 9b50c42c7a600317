import { createLevelSimulator, type Cell, type Move } from '@campus/match3-engine';
import type { Seed } from '@campus/random';
import { countObstacles, firstPuzzle, isAttempt, isLegalSwap } from './board/puzzle';
import { RecordedBoard } from './board/board';
import { isEndless, type Encounter } from './definition/encounter';
import { BattleError, checker } from './definition/errors';
import { aimOf, canAim, isReady } from './rules/abilities';
import { compile } from './rules/compile';
import { randomTeam, teamOf, waveOf } from './rules/teams';
import { begin, firstState, step } from './rules/step';
import type { Action, Battle, BattleState, Puzzle, Replay } from './state/battle';
import { Chance } from './state/chance';
import { Recorder, type Attack, type BattleEvent } from './state/events';
import { isAlive } from './state/fighter';
import { LiveBattle } from './state/live-battle';

export interface Outcome {
  readonly battle: Battle;
  readonly events: readonly BattleEvent[];
}

export interface BattleOptions {
  readonly encounter: Encounter;
  readonly seed: Seed;
  /** If left out, the seed draws one from the roster. */
  readonly team?: readonly string[] | undefined;
}

const check = checker('invalid-option');

/** The start of a battle, all but its board. */
export function openBattle({ encounter, seed, team }: BattleOptions): LiveBattle {
  const chance = new Chance(check.seed(seed));
  const compiled = compile(encounter);
  const characters = team ? teamOf(encounter, team) : randomTeam(compiled, chance);
  return new LiveBattle(compiled, chance, firstState(encounter, characters, waveOf(compiled, 1, chance)));
}

export function createBattle(options: BattleOptions): Outcome {
  const { encounter } = options;
  const seed = check.seed(options.seed);
  const live = openBattle(options);
  const { events } = (live.recorder = new Recorder());
  const board = new RecordedBoard(firstPuzzle(compile(encounter), seed), live, events);
  begin(live, board);
  const state = stateOf(live, board.puzzle);
  const team = state.teams.player.map(({ unit }) => unit.name);
  const battle = { encounter, seed, team, origin: null, actions: [], ...state };
  return { battle, events: [...changesSince(null, battle), ...luresOf(encounter), ...events] };
}

/** Plays an action of whoever's turn it is. An ability costs no turn. An illegal action throws, and costs nothing. */
export function act(battle: Battle, given: Action): Outcome {
  const live = liveOf(battle);
  const action = checked(battle, given);
  const { events } = (live.recorder = new Recorder());
  const board = new RecordedBoard(battle.puzzle, live, events);
  step(live, board, action);
  const { encounter, seed, team, origin, actions } = battle;
  const next = { encounter, seed, team, origin, actions: [...actions, action], ...stateOf(live, board.puzzle) };
  return { battle: next, events: [...events, ...changesSince(battle, next)] };
}

/** Plays a battle again, from what decides it alone. */
export function replay({ encounter, seed, team, origin, actions }: Replay): Battle {
  const first = origin
    ? { encounter, seed, team, origin, actions: [], ...origin }
    : createBattle({ encounter, seed, team }).battle;
  return actions.reduce<Battle>((battle, action) => act(battle, action).battle, first);
}

/** The same battle, with a replay that begins where it now stands. */
export const startingHere = (battle: Omit<Battle, 'origin' | 'actions'>): Battle => ({
  ...battle,
  origin: stateOf(battle, battle.puzzle),
  actions: [],
});

/** The attacks of a move's first step, which owe nothing to the tiles to come; null if the move is illegal. */
export function previewMove(battle: Battle, move: Move): Attack[] | null {
  if (!isLegalSwap(battle.puzzle, move)) return null;
  const { events } = act(battle, { type: 'swap', move });
  const stepEnd = events.findIndex((event) => event.type === 'board' && event.event.type === 'clear');
  return events.slice(0, stepEnd).filter((event) => event.type === 'attack');
}

export const hasWon = ({ turn, teams }: Omit<BattleState, 'puzzle'>): boolean =>
  turn === null && teams.player.some(isAlive);

export const wavesClearedIn = (state: Omit<BattleState, 'puzzle'>): number => state.wave - Number(!hasWon(state));

/** One for the win, one if no character is down at the end, and one for keeping to par. */
export function starsOf(battle: Battle): number {
  if (!hasWon(battle) || battle.encounter.givesStars === false) return 0;
  const { teams, figures, encounter } = battle;
  return 1 + Number(teams.player.every(isAlive)) + Number(figures.playerMoves <= (encounter.par ?? Infinity));
}

/** The lane that the realm's rule singles out now, if it does. */
export const markedLane = ({ encounter, moves }: Battle): number | null =>
  compile(encounter).realmRule?.marks?.lane(moves) ?? null;

export function liveOf(battle: Battle): LiveBattle {
  if (!battle.turn) throw new BattleError('battle-over', 'The battle is over.');
  const live = new LiveBattle(compile(battle.encounter), new Chance(battle.seed), battle);
  if (isAttempt(battle.puzzle)) live.obstacles = countObstacles(live.compiled, createLevelSimulator(battle.puzzle));
  return live;
}

function stateOf(
  { teams, turn, wave, moves, figures, omen, lit, coins }: Omit<BattleState, 'puzzle'>,
  puzzle: Puzzle,
): BattleState {
  return {
    teams,
    turn,
    wave,
    moves,
    figures,
    ...(omen && { omen }),
    ...(lit && { lit }),
    ...(coins ? { coins } : {}),
    puzzle,
  };
}

const luresOf = ({ charms = [] }: Encounter): BattleEvent[] =>
  charms.flatMap(({ name, lure }) => (lure ? { type: 'lure', cause: name, ...lure } : []));

/** A copy of just the action. The board checks a swap. */
function checked({ teams, turn }: Battle, action: Action): Action {
  const cellOf = ({ row, col }: Cell): Cell => ({ row, col });
  if (action.type === 'swap') {
    return { type: 'swap', move: { from: cellOf(action.move.from), to: cellOf(action.move.to) } };
  }
  const { lane, target } = action;
  const user = teams.player[lane];
  if (turn !== 'player' || !user || !isReady(user)) return check.fail('That ability is not ready.');
  const aimed = teams[aimOf(user)][target];
  return aimed && canAim(user, aimed)
    ? { type: 'ability', lane, target }
    : check.fail('That ability cannot be aimed there.');
}

const UNCOUNTED = { isUncounted: true } as const;

/** What has come about since `before`, which is null at the start. */
function changesSince(before: Battle | null, battle: Battle): BattleEvent[] {
  const { encounter, turn, wave, moves, teams } = battle;
  if (!turn) {
    return [
      hasWon(battle)
        ? { type: 'victory', stars: starsOf(battle) }
        : { type: 'defeat', wavesCleared: wavesClearedIn(battle), ...(!isEndless(encounter) && UNCOUNTED) },
    ];
  }
  const isOnlyWave = encounter.givesStars === false && compile(encounter).lastWave === 1;
  const events: BattleEvent[] =
    wave !== before?.wave ? [{ type: 'wave', wave, teams, ...(isOnlyWave && UNCOUNTED) }] : [];
  const lane = markedLane(battle);
  if (lane !== null && lane !== (before && markedLane(before))) {
    events.push({ type: 'mark', rule: encounter.realmRule!, lane });
  }
  const { after = Infinity } = encounter.overtime ?? {};
  if (before && before.moves < after && moves >= after) events.push({ type: 'overtime' });
  return events;
}
