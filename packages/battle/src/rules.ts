import type { Refill } from '@campus/match3-engine';
import { ELEMENTS } from '@campus/unit-factory';
import { checker } from './errors';
import { FACTORIES } from './factories';

export const BOTS = ['random', 'greedy', 'lookahead'] as const;
export type Bot = (typeof BOTS)[number];

export const HIT_RULES = ['per-match', 'per-tile'] as const;
export const REFILLS = ['uniform', 'calm'] as const satisfies readonly Refill[];
export const LANES = 3;

export interface Rules {
  readonly rows: number;
  /** The columns of each of the three lanes. */
  readonly laneWidth: number;
  readonly refill: (typeof REFILLS)[number];
  readonly specials: boolean;
  /** Holes and stones, as the board's engine takes them. */
  readonly layout: string | null;
  readonly realmRule: 'tide' | 'fury' | 'regrowth' | null;
  /** Under `per-tile`, a hit is multiplied by the match's tiles in that lane. */
  readonly hit: (typeof HIT_RULES)[number];
  readonly computer: Bot;
  /** Multiplies all damage, before it is rounded. */
  readonly damageScale: number;
  /** Multiplies the enemies' damage on top of that. */
  readonly enemyDamage: number;
  readonly characterHealth: number;
  readonly enemyHealth: number;
  /** Multipliers of one stat for one style or element, by the names in {@link TWEAKS}. */
  readonly tweaks: Readonly<Record<string, number>>;
}

export const CLASSIC: Rules = {
  rows: 6,
  laneWidth: 3,
  refill: 'uniform',
  specials: false,
  layout: null,
  realmRule: null,
  hit: 'per-match',
  computer: 'random',
  damageScale: 1,
  enemyDamage: 1,
  characterHealth: 1,
  enemyHealth: 1,
  tweaks: {},
};

/** `atlantisStrength`, `iceHealth`, ... */
export const TWEAKS = [...FACTORIES.map((factory) => factory.style), ...ELEMENTS].flatMap((group) =>
  ['Strength', 'Agility', 'Health'].map((stat) => group + stat),
);

/** Checks changes to some rules, and fills in the rest. */
export function resolveRules(changes: unknown = {}, base = CLASSIC): Rules {
  const check = checker('invalid-rule');
  const given = check.record('the rules', changes, Object.keys(CLASSIC));
  const value = (key: keyof Rules): unknown => given[key] ?? base[key];
  const scale = (name: string, factor: unknown): number => {
    const checked = check.positive(name, factor);
    return checked >= 0.001 && checked <= 1000
      ? checked
      : check.fail(`${name} must be from 0.001 to 1000, not ${checked}.`);
  };
  const tweaks = { ...base.tweaks, ...check.record('the tweaks', value('tweaks'), TWEAKS) };
  const resizes = value('rows') !== base.rows || value('laneWidth') !== base.laneWidth;
  if (base.layout && resizes) check.fail('This stage has holes or stones, so its board cannot be resized.');
  return {
    rows: check.integer('rows', value('rows'), 3, 32),
    laneWidth: check.integer('laneWidth', value('laneWidth'), 1, 10),
    refill: check.choice('refill', value('refill'), REFILLS),
    specials: check.boolean('specials', value('specials')),
    layout: base.layout,
    realmRule: base.realmRule,
    hit: check.choice('hit', value('hit'), HIT_RULES),
    computer: check.choice('computer', value('computer'), BOTS),
    damageScale: scale('damageScale', value('damageScale')),
    enemyDamage: scale('enemyDamage', value('enemyDamage')),
    characterHealth: scale('characterHealth', value('characterHealth')),
    enemyHealth: scale('enemyHealth', value('enemyHealth')),
    tweaks: Object.fromEntries(
      TWEAKS.filter((name) => tweaks[name] !== undefined).map((name) => [name, scale(name, tweaks[name])]),
    ),
  };
}
