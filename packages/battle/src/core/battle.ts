import type { Cell, Move } from '@campus/match3-engine';
import type { Seed } from '@campus/random';
import { canAim, aimOf, isReady } from './casting';
import { Chance } from './chance';
import type { Encounter } from './encounter';
import { BattleError, checker } from './errors';
import type { Attack, BattleEvent } from './events';
import { Fight, type Situation } from './fight';
import { isAlive } from './fighter';
import { randomTeam, teamOf, waveOf } from './lineups';
import { firstPuzzle, isLegalSwap, obstaclesIn, type Puzzle } from './puzzle';
import { RecordedBoard } from './recorded-board';
import { Recorder } from './recorder';
import { compile } from './setup';
import { begin, firstSituation, step, type Action } from './step';

/** All that changes in a battle. */
export interface Position extends Situation {
  readonly puzzle: Puzzle;
}

/** All that decides a battle. */
export interface Replay {
  readonly encounter: Encounter;
  readonly seed: string;
  /** The names of the characters, by lane. */
  readonly team: readonly string[];
  /** Where the actions begin; null if at the start. */
  readonly origin: Position | null;
  /** Of both sides. */
  readonly actions: readonly Action[];
}

/** A battle between actions, as plain JSON. */
export interface Battle extends Replay, Position {}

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
export function openFight({ encounter, seed, team }: BattleOptions): Fight {
  const chance = new Chance(check.seed(seed));
  const setup = compile(encounter);
  const characters = team ? teamOf(encounter, team) : randomTeam(setup, chance);
  return new Fight(setup, chance, firstSituation(encounter, characters, waveOf(setup, 1, chance)));
}

export function createBattle(options: BattleOptions): Outcome {
  const { encounter } = options;
  const seed = check.seed(options.seed);
  const fight = openFight(options);
  const { events } = (fight.recorder = new Recorder());
  const board = new RecordedBoard(firstPuzzle(encounter, seed), fight.side, events);
  begin(fight, board);
  const position = positionOf(fight, board.puzzle);
  const team = position.teams.player.map(({ unit }) => unit.name);
  const battle = { encounter, seed, team, origin: null, actions: [], ...position };
  return { battle, events: [...newsOf(null, battle), ...luresOf(encounter), ...events] };
}

/** Plays an action of whoever's turn it is. An ability costs no turn. An illegal action throws, and costs nothing. */
export function act(battle: Battle, given: Action): Outcome {
  const fight = fightOf(battle);
  const action = checked(battle, given);
  const { events } = (fight.recorder = new Recorder());
  const board = new RecordedBoard(battle.puzzle, fight.side, events);
  step(fight, board, action);
  const { encounter, seed, team, origin, actions } = battle;
  const next = { encounter, seed, team, origin, actions: [...actions, action], ...positionOf(fight, board.puzzle) };
  return { battle: next, events: [...events, ...newsOf(battle, next)] };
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
  origin: positionOf(battle, battle.puzzle),
  actions: [],
});

/** The attacks of a move's first step, which owe nothing to the tiles to come; null if the move is illegal. */
export function previewMove(battle: Battle, move: Move): Attack[] | null {
  if (!isLegalSwap(battle.puzzle, move)) return null;
  const { events } = act(battle, { type: 'swap', move });
  const stepEnd = events.findIndex((event) => event.type === 'board' && event.event.type === 'clear');
  return events.slice(0, stepEnd).filter((event) => event.type === 'attack');
}

export const hasWon = ({ turn, teams }: Situation): boolean => turn === null && teams.player.some(isAlive);

export const wavesClearedIn = (situation: Situation): number => situation.wave - Number(!hasWon(situation));

/** One for the win, one if no character is down at the end, and one for keeping to par. */
export function starsOf(battle: Battle): number {
  if (!hasWon(battle) || battle.encounter.givesStars === false) return 0;
  const { teams, figures, encounter } = battle;
  return 1 + Number(teams.player.every(isAlive)) + Number(figures.playerMoves <= (encounter.par ?? Infinity));
}

/** The lane that the realm's rule singles out now, if it does. */
export const markedLane = ({ encounter, moves }: Battle): number | null =>
  compile(encounter).realmRule?.marks?.lane(moves) ?? null;

export function fightOf(battle: Battle): Fight {
  if (!battle.turn) throw new BattleError('battle-over', 'The battle is over.');
  const fight = new Fight(compile(battle.encounter), new Chance(battle.seed), battle);
  fight.obstacles = obstaclesIn(battle.puzzle);
  return fight;
}

function positionOf({ teams, turn, wave, moves, figures, omen }: Situation, puzzle: Puzzle): Position {
  return { teams, turn, wave, moves, figures, ...(omen && { omen }), puzzle };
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

/** What has come about since `before`, which is null at the start. */
function newsOf(before: Battle | null, battle: Battle): BattleEvent[] {
  const { encounter, turn, wave, moves, teams } = battle;
  const isOnlyFight = encounter.givesStars === false && compile(encounter).lastWave === 1;
  const uncounted = isOnlyFight && { isUncounted: true as const };
  if (!turn) {
    return [
      hasWon(battle)
        ? { type: 'victory', stars: starsOf(battle) }
        : { type: 'defeat', wavesCleared: wavesClearedIn(battle), ...uncounted },
    ];
  }
  const news: BattleEvent[] = wave !== before?.wave ? [{ type: 'wave', wave, teams, ...uncounted }] : [];
  const lane = markedLane(battle);
  if (lane !== null && lane !== (before && markedLane(before))) {
    news.push({ type: 'mark', rule: encounter.realmRule!, lane });
  }
  if (moves !== before?.moves && moves === encounter.overtime?.after) news.push({ type: 'overtime' });
  return news;
}
