// Battles for the tests, from the engine alone.
import { act, chooseAction, chooseMove, CLASSIC, createBattle, describe, stageOf } from '@campus/battle';

/** The run of a seed under the greedy bot: the player's moves, each with the computer's reply. */
export function runOf(seed) {
  let { battle, events } = createBattle({ encounter: CLASSIC, seed });
  const first = battle;
  const lines = events.flatMap(describe).map(({ text }) => text);
  const turns = [];
  while (battle.turn) {
    const move = chooseMove(battle, 'greedy');
    let steps;
    for (let next = move; next; next = battle.turn === 'computer' && chooseMove(battle, 'random')) {
      ({ battle, events } = act(battle, { type: 'swap', move: next }));
      steps ??= events.filter(({ event }) => event?.type === 'match').length;
      lines.push(...events.flatMap(describe).map(({ text }) => text));
    }
    turns.push({ move, steps, battle, lines: [...lines] });
  }
  return { seed, first, turns };
}

export function findRun(holds) {
  for (let seed = 0; seed < 1000; seed++) {
    const run = runOf(seed);
    if (holds(run)) return run;
  }
  throw new Error('No seed gives such a run.');
}

const TEAM = ['Winter Valkyrie', 'Lantern Fox', 'Rune Druid'];

/** The first game, in the order of seeds and actions, that `holds`. A null stage is Classic. */
export function findGame(stage, holds, team = stage ? TEAM : undefined) {
  for (let seed = 0; seed < 200; seed++) {
    let outcome = createBattle({ encounter: stageOf(stage)?.encounter ?? CLASSIC, seed, team });
    const log = [];
    for (;;) {
      const { battle, events } = outcome;
      log.push(...events.flatMap(describe));
      if (holds(battle)) return { stage, battle, log };
      if (!battle.turn) break;
      outcome = act(
        battle,
        chooseAction(battle, battle.turn === 'player' ? 'greedy' : battle.encounter.rules.computer),
      );
    }
  }
  throw new Error('No seed gives such a game.');
}

export const canCast = (battle) => battle.turn === 'player' && chooseAction(battle, 'greedy').type === 'ability';

/** The last stage, where an enemy has given warning, a unit has a condition and a character can cast. */
export const tenseGame = () =>
  findGame(
    'underwild-4',
    (battle) =>
      canCast(battle) &&
      battle.teams.computer.some((enemy) => enemy.warning !== null) &&
      Object.values(battle.teams).some((team) => team.some(({ conditions }) => conditions.length > 0)),
  );

export const finishedGame = (stage) => findGame(stage, (battle) => !battle.turn && battle.actions.length > 5);
