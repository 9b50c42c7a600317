import type { Seed } from '@campus/random';
import { act, createBattle, hasWon, type BattleOptions } from '../core/battle';
import { LANES } from '../core/definition/encounter';
import { BattleError, checker, rootPlace } from '../core/definition/errors';
import { addFigures, NO_FIGURES, type Action, type Battle, type BattleState } from '../core/state/battle';
import { Chance } from '../core/state/chance';
import type { BattleEvent } from '../core/state/events';
import { factorAt, foeOf } from './edition';
import { editionOf, NEWEST_EDITION } from './editions/index';
import { drawMap, isFoeSite } from './map';
import { refusalOf, withChoice, withOffers } from './offers';
import { CHARACTER_NAMES, elementOf, newMember, fullHealthOf, withHealth } from './party';
import { encounterOf, recipeAt } from './recipe';
import { EDITION, heldCharms, RANK } from './read-recipe';
import type { Expedition } from './state';

export type Step =
  /** To a site of the next row. */
  | { readonly type: 'go'; readonly site: number }
  /** On the map, the characters of two lanes change places. */
  | { readonly type: 'arrange'; readonly lanes: readonly [number, number] }
  | { readonly type: 'choose'; readonly option: number }
  /** A battle that is over. */
  | { readonly type: 'leave' }
  /** Of whoever's turn it is in the battle. */
  | Action;

export interface ExpeditionOptions {
  readonly seed: Seed;
  /** The default is the newest. */
  readonly edition?: number | undefined;
  /** The default is 1. */
  readonly rank?: number | undefined;
  /** By lane. If left out, the seed draws one of each element. */
  readonly team?: readonly string[] | undefined;
  /** Held from the start, to measure them. */
  readonly charms?: readonly string[] | undefined;
}

const check = checker('invalid-option');

export function startExpedition(options: ExpeditionOptions): Expedition {
  const { seed: given, edition: number = NEWEST_EDITION.number, rank = 1, team, charms = [] } = options;
  const seed = check.seed(given);
  const chance = new Chance(seed);
  const top = rootPlace('the expedition', 'invalid-option');
  const edition = editionOf({ edition: EDITION.read(number, top.at('edition')) });
  const names = team?.map((name) => check.choice('A character', name, CHARACTER_NAMES)) ?? drawTeam(chance);
  if (names.length !== LANES || new Set(names).size !== LANES) check.fail('A team is three different characters.');
  return {
    edition: edition.number,
    seed,
    rank: RANK.read(rank, top.at('rank')),
    burns: edition.base.burns,
    map: drawMap(edition, chance),
    path: [],
    party: names.map((name) => newMember(edition, name, 0)),
    charms: heldCharms(edition).read(charms, top.at('charms')),
    coins: edition.coins ?? 0,
    bout: null,
    battle: null,
    offer: null,
    due: [],
    figures: NO_FIGURES,
    result: null,
  };
}

function drawTeam(chance: Chance): string[] {
  const random = chance.of('party', 0);
  const team: string[] = [];
  while (team.length < LANES) {
    const taken = team.map(elementOf);
    const open = CHARACTER_NAMES.filter((name) => !taken.includes(elementOf(name)));
    team.push(open[random.below(open.length)]!);
  }
  return team;
}

/** The sites of the next row to which the way leads from here. */
export function openSites({ map, path }: Expedition): readonly number[] {
  return map[path.length - 1]?.[path.at(-1)!]!.next ?? map[0]!.map((_, site) => site);
}

/** Takes a step, and gives the events of the battle, if there is one. An illegal step throws, and costs nothing. */
export function advance(
  expedition: Expedition,
  step: Step,
): { expedition: Expedition; events: readonly BattleEvent[] } {
  if (step.type === 'swap' || step.type === 'ability') {
    const { battle, events } = act(expedition.battle ?? check.fail('No battle is under way.'), step);
    return { expedition: withBattle(expedition, battle), events };
  }
  const next = stepBetweenBattles(expedition, step);
  if (!next.bout) return { expedition: next, events: [] };
  const { battle, events } = createBattle(battleOptionsOf(next));
  return { expedition: { ...next, battle }, events };
}

/** A step outside a battle. If it leads to one, it gives the recipe, and leaves the battle to its caller. */
export function stepBetweenBattles(expedition: Expedition, step: Exclude<Step, Action>): Expedition {
  const { battle, offer, result, party } = expedition;
  if (step.type === 'leave') {
    return battle?.turn === null
      ? { ...expedition, bout: null, battle: null }
      : check.fail('No battle has just ended.');
  }
  if (result) throw new BattleError('battle-over', 'The expedition is over.');
  if (battle) check.fail('The battle comes first.');
  if (step.type === 'choose') {
    const { options } = offer ?? check.fail('Nothing is on offer.');
    const refusal = refusalOf(expedition, options[check.integer('The option', step.option, 0, options.length - 1)]!);
    return refusal ? check.fail(refusal) : withChoice(expedition, offer!, step.option);
  }
  if (offer) check.fail('The choice comes first.');
  if (step.type === 'go') return enter(expedition, step.site);
  const [a, b] = step.lanes.map((lane) => check.integer('A lane', lane, 0, LANES - 1)) as [number, number];
  return {
    ...expedition,
    party: party.map((member, lane) => (lane === a ? party[b]! : lane === b ? party[a]! : member)),
  };
}

function enter(expedition: Expedition, site: number): Expedition {
  const { map, path } = expedition;
  if (!openSites(expedition).includes(site)) check.fail('No way leads there.');
  const { kind, id } = map[path.length]![site]!;
  const entered = { ...expedition, path: [...path, site] };
  if (!isFoeSite({ kind })) return withOffers(entered, [id]);
  return { ...entered, bout: recipeAt(entered, id, path.length) };
}

export const battleOptionsOf = ({ seed, path, bout }: Expedition): BattleOptions & { seed: string } => ({
  encounter: encounterOf(bout!),
  seed: `${seed} ${bout!.row}.${path.at(-1)}`,
  team: bout!.party.map(({ name }) => name),
});

/** For a caller that plays the battle itself: the expedition with its battle as that now stands. */
export function withBattle(expedition: Expedition, battle: Battle): Expedition {
  if (!expedition.battle?.turn) check.fail('No battle is under way.');
  return { ...(battle.turn ? expedition : finishBattle(expedition, battle)), battle };
}

/** Counts the result of the battle. */
export function finishBattle(expedition: Expedition, end: Omit<BattleState, 'puzzle'>): Expedition {
  const { bout, map, path, rank } = expedition;
  const counted = { ...expedition, figures: addFigures(expedition.figures, end.figures) };
  if (!hasWon(end)) return { ...counted, result: 'lost' };
  const edition = editionOf(expedition);
  const { heals, coins, offers } = edition.prizes[foeOf(edition, bout!.foe).kind];
  const party = expedition.party.map((member, lane) => {
    const health = end.teams.player[lane]!.health || Math.round((fullHealthOf(edition, member) * edition.risen) / 100);
    return withHealth(edition, { ...member, health }, heals * factorAt(edition, rank, 'healing'));
  });
  const won = { ...counted, party, coins: expedition.coins + coins + (end.coins ?? 0) };
  return path.length === map.length ? { ...won, result: 'won' } : withOffers(won, [...won.due, ...offers]);
}
