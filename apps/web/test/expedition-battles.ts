// The Expedition's battles for the tests, from the engine alone.
import {
  act,
  recipeAt,
  ROWS_IN_REALM,
  chooseAction,
  createBattle,
  describe,
  EDITIONS,
  encounterOf,
  MOST_TRAINING,
  startExpedition,
  unitOf,
} from '@campus/battle';

const [FIRST, SECOND] = EDITIONS;
const expedition = startExpedition({ seed: 1, edition: 1 });

export const CHARM_IDS = FIRST.charms.map(({ id }) => id);

export const BOSSES = expedition.map.flatMap(([{ kind, id }], row) => (kind === 'boss' ? { id, row } : []));

/** Every other charm, so that most builds are in. */
const MANY_CHARMS = CHARM_IDS.filter((_, i) => i % 2 === 0);

/** With a team that is strong enough to see the second phase. */
export function bossRecipe({ id, row }, charms = MANY_CHARMS) {
  const party = expedition.party.map(({ name }) => {
    const member = { name, training: MOST_TRAINING };
    return { ...member, health: unitOf(FIRST, member).health };
  });
  return recipeAt({ ...expedition, party, charms }, id, row);
}

export const SECOND_FOES = SECOND.foes;
export const SECOND_CHARM_IDS = SECOND.charms.map(({ id }) => id);

/** Against a foe of the second edition, at the first stop of its realm, with a team of all three colours. */
export function secondRecipe(foe, charms = []) {
  const party = ['Tide Oracle', 'Kelp Warden', 'Lantern Fox'].map((name) => {
    const member = { name, training: MOST_TRAINING };
    return { ...member, health: unitOf(SECOND, member).health };
  });
  const { realm } = SECOND.foes.find(({ id }) => id === foe);
  return recipeAt({ ...startExpedition({ seed: 1, edition: 2 }), party, charms }, foe, realm * ROWS_IN_REALM);
}

/** The game at its start and after each action of the greedy bot or the computer, with the events that led there. */
export function playRecipe(recipe, seed) {
  const frames = [];
  let outcome = createBattle({ encounter: encounterOf(recipe), seed, team: recipe.party.map(({ name }) => name) });
  for (let log = []; ;) {
    const { battle, events } = outcome;
    log = [...log, ...events.flatMap(describe)];
    frames.push({ game: { stage: null, bout: recipe, battle, log }, events });
    if (!battle.turn) return frames;
    outcome = act(battle, chooseAction(battle, battle.turn === 'player' ? 'greedy' : battle.encounter.rules.computer));
  }
}

/** The first frames of a battle, in the order of seeds and actions, whose first `holds`. */
export function findFrames(recipe, holds) {
  for (let seed = 0; seed < 200; seed++) {
    const frames = playRecipe(recipe, seed);
    const first = frames.findIndex((frame, i) => frames[i + 1] && holds(frame.game.battle, frames[i + 1].events));
    if (first >= 0) return frames.slice(first);
  }
  throw new Error('No seed gives such a battle.');
}
