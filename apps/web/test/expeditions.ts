// Runs of the Expedition for the tests, from the rules alone.
import { advance, chooseStep, NEWEST_EDITION, startExpedition } from '@campus/battle';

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
