// How a bot finds its way and makes its choices. It sees what a player sees: the map's kinds of site, and the offer.
import { chooseAction } from '../core/bots';
import type { Bot } from '../core/definition/encounter';
import type { Action } from '../core/state/battle';
import { Chance } from '../core/state/chance';
import { charmOf, pricesAt, type Charm, type Edition } from './edition';
import { editionOf } from './editions/index';
import { openSites, type Step } from './expedition';
import { withGain } from './gains';
import { refusalOf } from './offers';
import { shareOfHealth } from './party';
import type { Expedition, Gain, Option, Risk, Site } from './state';

/** A bot's step, in a battle or out of one. In the computer's turn, it is the computer's. */
export function chooseStep(expedition: Expedition, bot: Bot): Step {
  const { battle } = expedition;
  if (!battle) return chooseBetweenBattles(expedition, bot);
  if (!battle.turn) return { type: 'leave' };
  return chooseAction(battle, battle.turn === 'player' ? bot : battle.encounter.rules.computer);
}

export function chooseBetweenBattles(expedition: Expedition, bot: Bot): Exclude<Step, Action> {
  const { seed, path, offer } = expedition;
  // The stream's name decides what a seed's runs choose, so it must stay.
  const random = new Chance(seed).of(`pilot ${offer?.topic ?? 'map'}`, path.length);
  const sites = openSites(expedition);
  const worths = offer
    ? offer.options.map((option) => (refusalOf(expedition, option) ? null : worthOfOption(expedition, option)))
    : sites.map((site) => worthOfSite(expedition, path.length, site, SIGHT));
  // To the random bot all are alike. For the others the fraction only breaks ties.
  const scores = worths.map((worth) =>
    worth === null ? -Infinity : (bot === 'random' ? 0 : worth) + random.fraction() * 1e-6,
  );
  const best = scores.indexOf(Math.max(...scores));
  return offer ? { type: 'choose', option: best } : { type: 'go', site: sites[best]! };
}

// Worths are in charms of the usual price.
const USUAL_PRICE = 50;
const SAME_BUILD = 0.1;
const TRAINING = 0.6;
/** Of a team's whole health. The last of it counts for most. */
const HEALTH = 4;
/** Less than it buys, so that it is spent. */
const COIN = 0.01;
/** How many rows of the map it looks at. */
const SIGHT = 3;

function healthOf(expedition: Expedition): number {
  const { party } = expedition;
  return party.reduce((sum, member) => sum + shareOfHealth(editionOf(expedition), member), 0) / party.length;
}

/** At the first realm's prices. */
const scaledCoinsOf = (expedition: Expedition): number =>
  expedition.coins / pricesAt(editionOf(expedition), expedition.path.length - 1);

/** Of those that it would keep, if there is one more than fits in the pack. */
function worthOfCharms(edition: Edition, charms: readonly Charm[]): number {
  if (edition.pack && charms.length === edition.pack.size + 1) {
    const packs = charms.map((dropped) => charms.filter((charm) => charm !== dropped));
    return Math.max(...packs.map((kept) => worthOfCharms(edition, kept)));
  }
  const builds = charms.flatMap((charm) => charm.builds);
  const prices = charms.reduce((sum, { price = USUAL_PRICE }) => sum + price, 0);
  return prices / USUAL_PRICE + SAME_BUILD * (builds.length - new Set(builds).size);
}

function worthOf(expedition: Expedition): number {
  const { party, bout } = expedition;
  const coins = scaledCoinsOf(expedition);
  const edition = editionOf(expedition);
  const charms = expedition.charms.map((id) => charmOf(edition, id));
  const trainings = party.reduce((sum, { training }) => sum + training, 0);
  const health = healthOf(expedition);
  const fight = bout ? SITE_WORTHS.elite(health, coins) - 1 : 0;
  return (
    worthOfCharms(edition, charms) + TRAINING * trainings + HEALTH * (1 - (1 - health) ** 2) + fight + COIN * coins
  );
}

function worthOfOption(expedition: Expedition, { gains, risk, stays }: Option): number {
  const next = gains.reduce(withGain, expedition);
  if (stays && gains.some(({ type }) => type === 'lose')) {
    // A sale is worth what it lets the team buy.
    const buys = expedition.offer!.options.filter(
      (option) =>
        option.gains.some(({ type }) => type === 'charm') && !refusalOf(next, option) && refusalOf(expedition, option),
    );
    return Math.max(worthOf(next), ...buys.map((option) => worthOfOption(next, option)));
  }
  if (!risk) return worthOf(next);
  // It is not told which charm an outcome names.
  const worthOfOutcome = (outcome: Risk['good']): number => {
    const known = outcome.gains.filter((gain) => !('charm' in gain));
    const count = (type: Gain['type']): number => outcome.gains.filter((gain) => gain.type === type).length;
    const room = (editionOf(next).pack?.size ?? Infinity) - next.charms.length;
    return worthOf(known.reduce(withGain, next)) + Math.min(room, count('charm') - count('lose'));
  };
  return (risk.percent * worthOfOutcome(risk.good) + (100 - risk.percent) * worthOfOutcome(risk.bad)) / 100;
}

/** By the share of its health that the team has, and its coins. */
const SITE_WORTHS: Readonly<Record<Site['kind'], (health: number, coins: number) => number>> = {
  battle: (health) => 1 - 1.5 * (1 - health),
  elite: (health) => 1.2 - 4 * (1 - health),
  boss: () => 0,
  camp: (health) => Math.max(0.6, 2.5 * (1 - health)),
  event: () => 0.6,
  shop: (_, coins) => Math.min(2, coins / 80),
};

function worthOfSite(expedition: Expedition, row: number, site: number, sight: number): number {
  const { kind, next } = expedition.map[row]![site]!;
  const beyond = sight > 1 ? next.map((each) => worthOfSite(expedition, row + 1, each, sight - 1)) : [];
  return (
    SITE_WORTHS[kind](healthOf(expedition), scaledCoinsOf(expedition)) +
    (beyond.length > 0 ? Math.max(...beyond) / 2 : 0)
  );
}
