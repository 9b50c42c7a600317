import type { Seed } from '@campus/random';
import { act, createBattle, hasWon, type BattleOptions } from '../core/battle';
import { LANES, type BurnRule } from '../core/definition/encounter';
import { BattleError, checker, topOf } from '../core/definition/errors';
import type { Action, Battle, BattleState } from '../core/state/battle';
import { Chance } from '../core/state/chance';
import type { BattleEvent } from '../core/state/events';
import { addFigures, NO_FIGURES, type Figures } from '../core/state/figures';
import { BASE } from './base';
import { foeOf, type FoeKind } from './foes';
import { withGain } from './gains';
import { drawMap, type Site } from './map';
import { offerOf, type Offer, type TopicId } from './offers';
import { CHARACTER_NAMES, designNamed, fresh, fullHealthOf, withHealth, type Member } from './party';
import { factorAt } from './ranks';
import { encounterOf, HELD_CHARMS, RANK, recipeAt, type EncounterRecipe } from './recipe';

/** A run between steps, as plain JSON. It waits for the first of these that it has: a battle, an offer, or the map. */
export interface Expedition {
  readonly seed: string;
  /** From 1. */
  readonly rank: number;
  /** A run keeps the rule that it set out under. */
  readonly burns: BurnRule;
  /** The rows of all three realms, from the start. */
  readonly map: readonly (readonly Site[])[];
  /** The site that has been entered in each row so far. */
  readonly path: readonly number[];
  /** By lane. */
  readonly party: readonly Member[];
  /** Their ids, in the order of finding. */
  readonly charms: readonly string[];
  /** What the battle was made from. */
  readonly bout: EncounterRecipe | null;
  /** Once it is over its result counts, but it stays until it is left. */
  readonly battle: Battle | null;
  readonly offer: Offer | null;
  /** The offers that follow that one. */
  readonly due: readonly TopicId[];
  /** Of the battles that are over. */
  readonly figures: Figures;
  readonly result: 'won' | 'lost' | null;
}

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
  /** The default is 1. */
  readonly rank?: number | undefined;
  /** By lane. If left out, the seed draws one of each element. */
  readonly team?: readonly string[] | undefined;
  /** Held from the start, to measure them. */
  readonly charms?: readonly string[] | undefined;
}

/** What a win brings: healing, as a percentage, and then offers. */
export const PRIZES: Readonly<Record<FoeKind, { readonly heals: number; readonly offers: readonly TopicId[] }>> = {
  battle: { heals: 0, offers: ['spoils'] },
  elite: { heals: 0, offers: ['spoils', 'training'] },
  boss: { heals: 50, offers: ['spoils', 'recruit'] },
};

/** The percentage of its health with which a fallen character gets up after a win. */
const RISEN = 20;

const check = checker('invalid-option');

export function startExpedition({ seed: given, rank = 1, team, charms = [] }: ExpeditionOptions): Expedition {
  const seed = check.seed(given);
  const chance = new Chance(seed);
  const top = topOf('the expedition', 'invalid-option');
  const names = team?.map((name) => check.choice('A character', name, CHARACTER_NAMES)) ?? drawTeam(chance);
  if (names.length !== LANES || new Set(names).size !== LANES) check.fail('A team is three different characters.');
  return {
    seed,
    rank: RANK.read(rank, top.at('rank')),
    burns: BASE.burns,
    map: drawMap(chance),
    path: [],
    party: names.map((name) => fresh(name, 0)),
    charms: HELD_CHARMS.read(charms, top.at('charms')),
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
    const taken = team.map((name) => designNamed(name).element);
    const open = CHARACTER_NAMES.filter((name) => !taken.includes(designNamed(name).element));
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
  const next = travel(expedition, step);
  if (!next.bout) return { expedition: next, events: [] };
  const { battle, events } = createBattle(battleOptionsOf(next));
  return { expedition: { ...next, battle }, events };
}

/** A step outside a battle. If it leads to one, it gives the bout, and leaves the battle to its caller. */
export function travel(expedition: Expedition, step: Exclude<Step, Action>): Expedition {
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
    const { gains } = options[check.integer('The option', step.option, 0, options.length - 1)]!;
    return withOffers(gains.reduce(withGain, expedition), expedition.due);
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
  if (kind === 'camp' || kind === 'event') return withOffers(entered, [id as TopicId]);
  return { ...entered, bout: recipeAt(entered, id, path.length) };
}

const withOffers = (expedition: Expedition, [topic, ...due]: readonly TopicId[]): Expedition => ({
  ...expedition,
  offer: topic ? offerOf(expedition, topic) : null,
  due,
});

export const battleOptionsOf = ({ seed, path, bout }: Expedition): BattleOptions & { seed: string } => ({
  encounter: encounterOf(bout!),
  seed: `${seed} ${bout!.row}.${path.at(-1)}`,
  team: bout!.party.map(({ name }) => name),
});

/** For a caller that plays the battle itself: the expedition with its battle as that now stands. */
export function withBattle(expedition: Expedition, battle: Battle): Expedition {
  if (!expedition.battle?.turn) check.fail('No battle is under way.');
  return { ...(battle.turn ? expedition : conclude(expedition, battle)), battle };
}

/** Counts the result of the bout. */
export function conclude(expedition: Expedition, end: Omit<BattleState, 'puzzle'>): Expedition {
  const { bout, map, path, rank } = expedition;
  const counted = { ...expedition, figures: addFigures(expedition.figures, end.figures) };
  if (!hasWon(end)) return { ...counted, result: 'lost' };
  const { heals, offers } = PRIZES[foeOf(bout!.foe).kind];
  const party = expedition.party.map((member, lane) => {
    const health = end.teams.player[lane]!.health || Math.round((fullHealthOf(member) * RISEN) / 100);
    return withHealth({ ...member, health }, heals * factorAt(rank, 'healing'));
  });
  return path.length === map.length ? { ...counted, party, result: 'won' } : withOffers({ ...counted, party }, offers);
}
