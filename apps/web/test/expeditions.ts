// The Expedition's runs and battles for the tests, from the rules alone.
import {
  act,
  advance,
  chooseAction,
  chooseStep,
  createBattle,
  describe,
  EDITIONS,
  encounterOf,
  MOST_TRAINING,
  NEWEST_EDITION,
  recipeAt,
  ROWS_IN_REALM,
  startExpedition,
  unitOf,
} from '@campus/battle';

export const RUN_SAVE = 'campus-expedition-save';
export const CHRONICLE = 'campus-expedition-chronicle';

/** Leaves the enemies with 1 health each, so that the battle is soon won, whatever the tables say. */
function weakened(expedition) {
  const { battle } = expedition;
  const computer = battle.teams.computer.map((fighter) => ({ ...fighter, health: Math.min(1, fighter.health) }));
  return { ...expedition, battle: { ...battle, teams: { ...battle.teams, computer } } };
}

export const nextOf = (expedition) => advance(expedition, chooseStep(expedition, 'greedy')).expedition;

/** After a step of the player's, and the computer's reply. */
export function afterReply(before, step) {
  let { expedition } = advance(before, step);
  while (expedition.battle?.turn === 'computer') expedition = nextOf(expedition);
  return expedition;
}

/** The first position, in the order of seeds and steps, that `holds`. Only the battles that are `isFair` can be lost. */
export function findExpedition(holds, { isFair = () => false, ...options } = {}) {
  for (let seed = 0; seed < 200; seed++) {
    let expedition = startExpedition({ seed, ...options });
    for (;;) {
      if (expedition.battle?.turn && !isFair(expedition)) expedition = weakened(expedition);
      if (holds(expedition)) return expedition;
      if (expedition.result && !expedition.battle) break;
      expedition = nextOf(expedition);
    }
  }
  throw new Error('No seed gives such a run.');
}

export const isOnMap = ({ battle, offer, result }) => !battle && !offer && !result;
export const isOver = ({ battle, result }) => !battle && result !== null;
export const offering = (topic, options) =>
  findExpedition(({ battle, offer }) => !battle && offer?.topic === topic, options);

/** As many charms as a pack holds. */
export const FULL_PACK = NEWEST_EDITION.charms.slice(0, NEWEST_EDITION.pack.size).map(({ id }) => id);

/** A run whose first site has this topic, and that has entered it. `changes` are made to the run before that. */
export function entering(topic, { edition, ...changes } = {}) {
  const start = { ...startExpedition({ seed: 1, edition }), ...changes };
  const kind = ['shop', 'camp'].includes(topic) ? topic : 'event';
  const map = start.map.with(0, start.map[0].with(0, { ...start.map[0][0], kind, id: topic }));
  return advance({ ...start, map }, { type: 'go', site: 0 }).expedition;
}

export const choosing = (expedition, option) => advance(expedition, { type: 'choose', option }).expedition;

/** Before the last boss, with many charms. */
export const lateExpedition = () =>
  findExpedition((each) => isOnMap(each) && each.path.length === each.map.length - 1, {
    charms: NEWEST_EDITION.charms.slice(0, 4).map(({ id }) => id),
  });

/** One greedy step before the last boss falls. */
export const aboutToWin = (options) =>
  findExpedition((each) => each.battle?.turn === 'player' && nextOf(each).result === 'won', options);

export const runSaveOf = (expedition, startedAt = 1_800_000_000_000) => ({
  format: { name: RUN_SAVE, version: 3 },
  startedAt,
  expedition,
  log: [],
  isGivenUp: false,
});

const [FIRST, SECOND] = EDITIONS;
const firstRun = startExpedition({ seed: 1, edition: 1 });

export const CHARM_IDS = FIRST.charms.map(({ id }) => id);

export const BOSSES = firstRun.map.flatMap(([{ kind, id }], row) => (kind === 'boss' ? { id, row } : []));

/** Every other charm, so that most builds are in. */
const MANY_CHARMS = CHARM_IDS.filter((_, i) => i % 2 === 0);

/** With a team that is strong enough to see the second phase. */
export function bossRecipe({ id, row }, charms = MANY_CHARMS) {
  const party = firstRun.party.map(({ name }) => {
    const member = { name, training: MOST_TRAINING };
    return { ...member, health: unitOf(FIRST, member).health };
  });
  return recipeAt({ ...firstRun, party, charms }, id, row);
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
