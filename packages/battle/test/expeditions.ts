import { advance, chooseStep, EDITIONS, startExpedition } from '../src';
import { recipeAt } from '../src/expedition/recipe';
import { finishBattle } from '../src/expedition/expedition';
import { NO_FIGURES } from '../src/core/state/battle';

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

export const TEAM = ['Coral Lancer', 'Kelp Warden', 'Tide Oracle'];

export const [FIRST, SECOND] = EDITIONS;

export const idsOf = (things) => things.map(({ id }) => id);

/** Of the first edition, unless the options name another. */
export const started = (options = {}) => startExpedition({ edition: 1, seed: 'test', team: TEAM, ...options });

/** An expedition whose first site is of this kind and id, and that has entered it. */
export function entering(kind, id, changes = {}) {
  const start = { ...started({ edition: changes.edition ?? 1 }), ...changes };
  const map = start.map.with(0, [{ kind, id, next: [0] }]);
  return advance({ ...start, map }, { type: 'go', site: 0 }).expedition;
}

/** As a battle with a foe leaves it, which has ended with so much health in each lane. */
export function afterBattle(expedition, foe, healths, coins = 0) {
  const teams = { player: healths.map((health) => ({ health })), computer: [] };
  const bout = recipeAt(expedition, foe, 0);
  return { ...finishBattle({ ...expedition, bout }, { teams, turn: null, figures: NO_FIGURES, coins }), bout: null };
}

/** Each step of a bot's, with what it gives. */
export function* stepsOf(start, bot) {
  for (let expedition = start; !expedition.result;) {
    const outcome = advance(expedition, chooseStep(expedition, bot));
    expedition = outcome.expedition;
    yield outcome;
  }
}

/** Takes the first option of this label. */
export const choosing = (expedition, label) =>
  advance(expedition, {
    type: 'choose',
    option: expedition.offer.options.findIndex((option) => option.label === label),
  }).expedition;

export const seeds = (count) => Array.from({ length: count }, (_, i) => `seed ${i}`);
