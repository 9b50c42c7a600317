// A battle of an expedition is an ordinary encounter, made here from who meets whom.
import { choice, integer, list, record, type Shape } from '@campus/input/shape';
import type { CharmDesign } from '../core/definition/charm';
import {
  UNSTATED_BURNS,
  type Bot,
  type BurnRule,
  type Encounter,
  type RealmRuleName,
} from '../core/definition/encounter';
import { topOf } from '../core/definition/errors';
import { BURN_RULE } from '../core/reading/encounter-shape';
import { BASE } from './base';
import { CHARM_IDS, charmOf } from './charms';
import { foeOf, FOES, type FoeKind } from './foes';
import { ROWS, ROWS_IN_REALM } from './map';
import { fullHealthOf, PARTY, trained, type Member } from './party';
import { factorAt, RANKS, thinksAt } from './ranks';

/** All that decides a battle's encounter. */
export interface EncounterRecipe {
  readonly foe: string;
  /** Of the map, from 0. */
  readonly row: number;
  readonly rank: number;
  readonly party: readonly Member[];
  readonly charms: readonly string[];
  readonly burns: BurnRule;
}

interface Strength {
  readonly health: number;
  readonly damage: number;
}

/** By realm: its enemies at its first row, and the rule that its elites and its boss fight under. */
const REALM_STRENGTHS: readonly (Strength & { readonly rule: RealmRuleName; readonly computer: Bot })[] = [
  { health: 6.2, damage: 0.8, rule: 'tide', computer: 'random' },
  { health: 20, damage: 0.21, rule: 'fury', computer: 'greedy' },
  { health: 16, damage: 0.66, rule: 'regrowth', computer: 'greedy' },
];

const KIND_STRENGTHS: Readonly<Record<FoeKind, Strength>> = {
  battle: { health: 1, damage: 1 },
  elite: { health: 1, damage: 1.15 },
  boss: { health: 1, damage: 1.05 },
};

/** What each row of a realm adds to both. */
const GROWTH = 0.04;

/** The player opens, so this lasts until the third move. */
const FRESH_START: CharmDesign = {
  name: 'Fresh Start',
  rules: [{ when: 'start', effects: [{ do: 'steady', moves: 2, on: 'allies' }] }],
};

/** The bout that an expedition would meet, as it now stands, in a row of its map. */
export const recipeAt = (
  { rank, party, charms, burns }: Omit<EncounterRecipe, 'foe' | 'row'>,
  foe: string,
  row: number,
): EncounterRecipe => ({
  foe,
  row,
  rank,
  party,
  charms,
  burns,
});

export function encounterOf({ foe: id, row, rank, party, charms, burns }: EncounterRecipe): Encounter {
  const foe = foeOf(id);
  const realm = REALM_STRENGTHS[foe.realm]!;
  const scaleOf = (stat: keyof Strength): number => {
    const scale = realm[stat] * KIND_STRENGTHS[foe.kind][stat] * (1 + GROWTH * (row % ROWS_IN_REALM));
    return Math.round(1000 * scale * factorAt(rank, stat)) / 1000;
  };
  const members = party.map(trained);
  const enemies = [...new Set(foe.enemies)];
  return {
    ...BASE,
    board: { ...BASE.board, layout: foe.layout ?? BASE.board.layout },
    rules: {
      ...BASE.rules,
      computer: thinksAt(rank, foe.kind) ? 'lookahead' : realm.computer,
      enemyDamage: scaleOf('damage'),
      enemyHealth: scaleOf('health'),
      tweaks: [...enemies, ...members.map(({ unit }) => unit)].some(({ style }) => style === 'valhalla')
        ? BASE.rules.tweaks
        : {},
    },
    realmRule: foe.kind === 'battle' ? null : realm.rule,
    burns,
    waves: [foe.enemies.map(({ name }) => name)],
    roster: party.map(({ name }) => name),
    enemies,
    characters: members.map(({ unit }) => unit),
    abilities: [...members.map(({ ability }) => ability), ...foe.abilities],
    charms: [FRESH_START, ...charms.map(charmDesignOf), ...foe.charms],
    wounds: Object.fromEntries(party.map((member) => [member.name, Math.max(0, fullHealthOf(member) - member.health)])),
  };
}

function charmDesignOf(id: string): CharmDesign {
  const { name, lure, rules } = charmOf(id);
  return { name, ...(lure && { lure }), rules };
}

export const FOE: Shape<string> = choice(FOES.map(({ id }) => id));
export const CHARM_ID: Shape<string> = choice(CHARM_IDS);
export const RANK: Shape<number> = integer(1, RANKS.length);

export const HELD_CHARMS: Shape<readonly string[]> = {
  schema: {},
  read(value, place) {
    const ids = list(CHARM_ID, 0, CHARM_IDS.length).read(value, place);
    return new Set(ids).size === ids.length ? ids : place.fail(`${place.name} must name each charm only once.`);
  },
};

export const RECIPE: Shape<EncounterRecipe> = record<EncounterRecipe>(
  {
    foe: FOE,
    row: integer(0, ROWS - 1),
    rank: RANK,
    party: PARTY,
    charms: HELD_CHARMS,
    burns: BURN_RULE,
  },
  UNSTATED_BURNS,
);

export const readRecipe = (value: unknown): EncounterRecipe => RECIPE.read(value, topOf('the bout', 'invalid-battle'));
