import type { Element } from '@campus/unit-factory';
import { CLASSIC, type Bot, type Rules } from '../rules';

export interface Realm {
  /** The style whose factory makes its enemies. */
  readonly style: string;
  readonly name: string;
  /** Its own rule, which holds from its third stage on. */
  readonly rule: NonNullable<Rules['realmRule']>;
}

export const REALMS: readonly Realm[] = [
  { style: 'atlantis', name: 'Atlantis', rule: 'tide' },
  { style: 'valhalla', name: 'Valhalla', rule: 'fury' },
  { style: 'underwild', name: 'Underwild', rule: 'regrowth' },
];

/** What the rules of the realms are worth. */
export const TIDE_FACTOR = 2;
export const FURY_FACTOR = 1.5;
export const REGROWTH_SHARE = 0.05;
export const BOSS_HEALTH = 2;

/** Two healers could hold out for ever. After so many moves of both sides, each adds a tenth to all damage. */
export const OVERTIME_MOVES = 50;

export const REALM_RULES = {
  tide: { name: 'High tide', text: 'Hits in the flooded lane do double damage. The tide moves on every second move.' },
  fury: { name: 'Fury', text: 'A unit at half health or less hits half as hard again.' },
  regrowth: { name: 'Regrowth', text: 'An enemy that your move leaves unhurt heals by 5%.' },
};

export interface Stage {
  readonly id: string;
  readonly realm: Realm;
  readonly name: string;
  /** The one idea that it brings in, told before the battle. */
  readonly idea: string;
  /** Each wave's elements, by lane. */
  readonly waves: readonly (readonly Element[])[];
  /** The name of the middle enemy of the last wave, which has `BOSS_HEALTH` times the health. */
  readonly boss: string | null;
  /** The character that the first win unlocks. */
  readonly unlocks: string | null;
  /** A win in at most so many moves earns a star. */
  readonly par: number;
  readonly rules: Rules;
}

const CAMPAIGN: Rules = {
  ...CLASSIC,
  refill: 'calm',
  hit: 'per-tile',
  damageScale: 0.1,
  characterHealth: 6,
  // Valhalla's low agility costs more over a long battle than its strength gains.
  tweaks: { valhallaAgility: 1.65 },
};

const COLUMNS = '.........\n.........\n.#..#..#.\n.........\n.........\n.........';
const ARCH = '.........\n.........\n.........\n.........\n#.......#\n##.....##';
const CAIRNS = '.%..%..%.\n.........\n%.......%\n.........\n...%.%...\n.........';
const GATE = '%%.....%%\n.........\n....#....\n.........\n.%.....%.\n.........';
const ROOTS = '.........\n..#...#..\n.........\n.........\n#...#...#\n.........';
const HOLLOW = '%...%...%\n.........\n..#...#..\n.........\n.%.....%.\n#.......#';

const [ICE, FIRE, NATURE] = ['ice', 'fire', 'nature'] as const;

interface Entry extends Pick<Stage, 'name' | 'idea' | 'waves' | 'par'> {
  readonly boss?: string;
  readonly unlocks?: string;
  readonly layout?: string;
  readonly computer: Bot;
  readonly enemyHealth: number;
  readonly enemyDamage: number;
}

/** Four to a realm, in the order of play. */
const ENTRIES: readonly Entry[] = [
  {
    name: 'The Shallows',
    idea: 'Every tile of a match hits, and charges the character of its colour. At full mana, use its ability.',
    waves: [[NATURE, ICE, FIRE]],
    computer: 'random',
    enemyHealth: 3.4,
    enemyDamage: 1.05,
    par: 12,
  },
  {
    name: 'Pearl Gardens',
    idea: 'Special tiles: four in a line leave a blaster, a bend leaves a bomb, and five leave a colour bomb. Swap two together for more.',
    waves: [[FIRE, NATURE, ICE]],
    unlocks: 'valhalla-ice',
    computer: 'random',
    enemyHealth: 5.6,
    enemyDamage: 1.4,
    par: 11,
  },
  {
    name: 'The Tide Gate',
    idea: `${REALM_RULES.tide.name}. ${REALM_RULES.tide.text}`,
    waves: [[ICE, FIRE, NATURE]],
    computer: 'random',
    enemyHealth: 8.3,
    enemyDamage: 1.1,
    par: 11,
  },
  {
    name: 'The Drowned Throne',
    idea: 'A boss, after a first wave. Your characters heal between waves, and you open each one.',
    waves: [
      [FIRE, NATURE, FIRE],
      [NATURE, ICE, FIRE],
    ],
    boss: 'Kraken King',
    unlocks: 'valhalla-fire',
    computer: 'random',
    enemyHealth: 3.8,
    enemyDamage: 1.4,
    par: 12,
  },
  {
    name: 'Broken Bridge',
    idea: 'Holes hold no tile and break a line. Tiles slide past them.',
    waves: [[FIRE, NATURE, ICE]],
    layout: COLUMNS,
    unlocks: 'valhalla-nature',
    computer: 'random',
    enemyHealth: 11.5,
    enemyDamage: 0.9,
    par: 11,
  },
  {
    name: 'The Cairns',
    idea: 'Stones cannot be swapped. A match beside one breaks it, and so does a blast.',
    waves: [[ICE, FIRE, NATURE]],
    layout: CAIRNS,
    unlocks: 'underwild-ice',
    computer: 'greedy',
    enemyHealth: 12,
    enemyDamage: 0.47,
    par: 10,
  },
  {
    name: 'The Mead Hall',
    idea: `${REALM_RULES.fury.name}. ${REALM_RULES.fury.text} Finish what you start.`,
    waves: [[NATURE, FIRE, ICE]],
    layout: ARCH,
    unlocks: 'underwild-fire',
    computer: 'greedy',
    enemyHealth: 12.5,
    enemyDamage: 0.48,
    par: 10,
  },
  {
    name: 'The Frozen Gate',
    idea: 'A boss behind stones, with fury on both sides.',
    waves: [
      [FIRE, NATURE, FIRE],
      [FIRE, ICE, NATURE],
    ],
    layout: GATE,
    boss: 'Jarl of Frost',
    unlocks: 'underwild-nature',
    computer: 'greedy',
    enemyHealth: 6,
    enemyDamage: 0.72,
    par: 12,
  },
  {
    name: 'Glowcap Path',
    idea: 'These enemies are hard to hit. Bring the colours that beat them, and count on abilities.',
    waves: [[NATURE, ICE, FIRE]],
    layout: ARCH,
    computer: 'greedy',
    enemyHealth: 7,
    enemyDamage: 1,
    par: 13,
  },
  {
    name: 'The Root Maze',
    idea: 'The computer now thinks ahead. Mind what your move leaves for it.',
    waves: [[FIRE, NATURE, ICE]],
    layout: ROOTS,
    computer: 'lookahead',
    enemyHealth: 6,
    enemyDamage: 0.78,
    par: 14,
  },
  {
    name: 'The Living Dark',
    idea: `${REALM_RULES.regrowth.name}. ${REALM_RULES.regrowth.text}`,
    waves: [[ICE, FIRE, NATURE]],
    layout: CAIRNS,
    computer: 'lookahead',
    enemyHealth: 7.5,
    enemyDamage: 0.72,
    par: 13,
  },
  {
    name: 'Heart of the Wild',
    idea: 'The last boss, with all that the Underwild has.',
    waves: [
      [NATURE, ICE, FIRE],
      [FIRE, NATURE, ICE],
    ],
    layout: HOLLOW,
    boss: 'Mother of Thorns',
    computer: 'lookahead',
    enemyHealth: 4.2,
    enemyDamage: 1.18,
    par: 19,
  },
];

export const STAGES: readonly Stage[] = ENTRIES.map(
  ({ name, idea, waves, par, boss = null, unlocks = null, ...rules }, index) => {
    const realm = REALMS[Math.floor(index / 4)]!;
    const realmRule = index % 4 >= 2 ? realm.rule : null;
    const id = `${realm.style}-${(index % 4) + 1}`;
    return {
      id,
      realm,
      name,
      idea,
      waves,
      par,
      boss,
      unlocks,
      rules: { ...CAMPAIGN, ...rules, specials: index > 0, realmRule },
    };
  },
);

export const STAGE_IDS = STAGES.map(({ id }) => id);

export const stageOf = (id: string | null): Stage | undefined => STAGES.find((stage) => stage.id === id);
