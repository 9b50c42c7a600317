// How a bot finds its way and makes its choices. It sees what a player sees: the map's kinds of site, and the offer.
import { chooseAction } from '../core/bots';
import type { Bot } from '../core/definition/encounter';
import type { Action } from '../core/state/battle';
import { Chance } from '../core/state/chance';
import { charmOf } from './charms';
import { openSites, type Expedition, type Step } from './expedition';
import { withGain, type Gain } from './gains';
import type { Site } from './map';
import { fullHealthOf } from './party';

/** A bot's step, in a battle or out of one. In the computer's turn, it is the computer's. */
export function chooseStep(expedition: Expedition, bot: Bot): Step {
  const { battle } = expedition;
  if (!battle) return chooseWay(expedition, bot);
  if (!battle.turn) return { type: 'leave' };
  return chooseAction(battle, battle.turn === 'player' ? bot : battle.encounter.rules.computer);
}

export function chooseWay(expedition: Expedition, bot: Bot): Exclude<Step, Action> {
  const { seed, path, offer } = expedition;
  const random = new Chance(seed).of(`pilot ${offer?.topic ?? 'map'}`, path.length);
  const sites = openSites(expedition);
  const worths = offer
    ? offer.options.map(({ gains }) => worthOfGains(expedition, gains))
    : sites.map((site) => worthOfWay(expedition, path.length, site, SIGHT));
  // To the random bot all are alike. For the others the fraction only breaks ties.
  const scores = worths.map((worth) => (bot === 'random' ? 0 : worth) + random.fraction() * 1e-6);
  const best = scores.indexOf(Math.max(...scores));
  return offer ? { type: 'choose', option: best } : { type: 'go', site: sites[best]! };
}

// Worths are in charms.
const SAME_BUILD = 0.1;
const TRAINING = 0.6;
/** Of a team's whole health. The last of it counts for most. */
const HEALTH = 4;
/** How many rows of the map it looks at. */
const SIGHT = 3;

function healthOf({ party }: Expedition): number {
  return party.reduce((sum, member) => sum + member.health / fullHealthOf(member), 0) / party.length;
}

function worthOf(expedition: Expedition): number {
  const { charms, party, bout } = expedition;
  const builds = charms.flatMap((id) => charmOf(id).builds);
  const trainings = party.reduce((sum, { training }) => sum + training, 0);
  const health = healthOf(expedition);
  const sameBuilds = builds.length - new Set(builds).size;
  const fight = bout ? SITE_WORTHS.elite(health) - 1 : 0;
  return charms.length + SAME_BUILD * sameBuilds + TRAINING * trainings + HEALTH * (1 - (1 - health) ** 2) + fight;
}

const worthOfGains = (expedition: Expedition, gains: readonly Gain[]): number =>
  worthOf(gains.reduce(withGain, expedition));

/** By the share of its health that the team has. */
const SITE_WORTHS: Readonly<Record<Site['kind'], (health: number) => number>> = {
  battle: (health) => 1 - 1.5 * (1 - health),
  elite: (health) => 1.2 - 4 * (1 - health),
  boss: () => 0,
  camp: (health) => Math.max(0.6, 2.5 * (1 - health)),
  event: () => 0.6,
};

function worthOfWay(expedition: Expedition, row: number, site: number, sight: number): number {
  const { kind, next } = expedition.map[row]![site]!;
  const beyond = sight > 1 ? next.map((each) => worthOfWay(expedition, row + 1, each, sight - 1)) : [];
  return SITE_WORTHS[kind](healthOf(expedition)) + (beyond.length > 0 ? Math.max(...beyond) / 2 : 0);
}
