import { CLASSIC } from '../classic/classic';
import type { Encounter, UnitDesign } from '../core/definition/encounter';
import { LIBRARY } from './abilities';
import { defineStage, type Stage } from './stage-file';

export interface Realm {
  /** The style of its enemies. */
  readonly style: string;
  readonly name: string;
}

export const REALMS: readonly Realm[] = [
  { style: 'atlantis', name: 'Atlantis' },
  { style: 'valhalla', name: 'Valhalla' },
  { style: 'underwild', name: 'Underwild' },
];

export interface CampaignStage extends Stage {
  readonly realm: Realm;
  /** The name of the character that the first win unlocks. */
  readonly unlocks: string | null;
}

/** A stage's file, less what all of ours share, and with its prize. */
interface Row extends Partial<Pick<Encounter, 'realmRule' | 'enemies' | 'waves' | 'par'>> {
  readonly name: string;
  /** The one idea that it brings in, unless that is its realm's rule. */
  readonly idea?: string;
  readonly board?: Partial<Encounter['board']>;
  readonly rules: Partial<Encounter['rules']>;
  readonly unlocks?: string;
}

/** An enemy under another name, with twice the health. */
function boss(name: string, base: string): UnitDesign {
  const enemy = LIBRARY.enemies.find((each) => each.name === base)!;
  return { ...enemy, name, health: 2 * enemy.health, boss: true };
}

// The Expedition's frozen editions use these layouts too.
export const COLUMNS = ['.........', '.........', '.#..#..#.', '.........', '.........', '.........'];
export const ARCH = ['.........', '.........', '.........', '.........', '#.......#', '##.....##'];
export const CAIRNS = ['.%..%..%.', '.........', '%.......%', '.........', '...%.%...', '.........'];
export const GATE = ['%%.....%%', '.........', '....#....', '.........', '.%.....%.', '.........'];
export const ROOTS = ['.........', '..#...#..', '.........', '.........', '#...#...#', '.........'];
const HOLLOW = ['%...%...%', '.........', '..#...#..', '.........', '.%.....%.', '#.......#'];

/** Four to a realm, in the order of play. */
const ROWS: readonly Row[] = [
  {
    name: 'The Shallows',
    idea: 'Every tile of a match hits, and charges the character of its colour. At full mana, use its ability.',
    board: { specials: false },
    rules: { computer: 'random', enemyHealth: 3.4, enemyDamage: 1.05 },
    waves: [['Reef Serpent', 'Glacier Kraken', 'Magma Crab']],
    par: 12,
  },
  {
    name: 'Pearl Gardens',
    idea: 'Special tiles: four in a line leave a blaster, a bend leaves a bomb, and five leave a colour bomb. Swap two together for more.',
    rules: { computer: 'random', enemyHealth: 5.6, enemyDamage: 1.4 },
    waves: [['Magma Crab', 'Reef Serpent', 'Glacier Kraken']],
    par: 11,
    unlocks: 'Winter Valkyrie',
  },
  {
    name: 'The Tide Gate',
    rules: { computer: 'random', enemyHealth: 8.3, enemyDamage: 1.1 },
    realmRule: 'tide',
    waves: [['Glacier Kraken', 'Magma Crab', 'Reef Serpent']],
    par: 11,
  },
  {
    name: 'The Drowned Throne',
    idea: 'A boss, after a first wave. Your characters heal between waves, and you open each one.',
    rules: { computer: 'random', enemyHealth: 3.8, enemyDamage: 1.4 },
    realmRule: 'tide',
    enemies: [boss('Kraken King', 'Glacier Kraken')],
    waves: [
      ['Magma Crab', 'Reef Serpent', 'Magma Crab'],
      ['Reef Serpent', 'Kraken King', 'Magma Crab'],
    ],
    par: 12,
    unlocks: 'Ember Berserker',
  },
  {
    name: 'Broken Bridge',
    idea: 'Holes hold no tile and break a line. Tiles slide past them.',
    board: { layout: COLUMNS },
    rules: { computer: 'random', enemyHealth: 11.5, enemyDamage: 0.9 },
    waves: [['Cinder Wolf', 'Moss Troll', 'Frost Giant']],
    par: 11,
    unlocks: 'Rune Druid',
  },
  {
    name: 'The Cairns',
    idea: 'Stones cannot be swapped. A match beside one breaks it, and so does a blast.',
    board: { layout: CAIRNS },
    rules: { computer: 'greedy', enemyHealth: 12, enemyDamage: 0.47 },
    waves: [['Frost Giant', 'Cinder Wolf', 'Moss Troll']],
    par: 10,
    unlocks: 'Crystal Moth',
  },
  {
    name: 'The Mead Hall',
    idea: 'Finish what you start.',
    board: { layout: ARCH },
    rules: { computer: 'greedy', enemyHealth: 12.5, enemyDamage: 0.48 },
    realmRule: 'fury',
    waves: [['Moss Troll', 'Cinder Wolf', 'Frost Giant']],
    par: 10,
    unlocks: 'Lantern Fox',
  },
  {
    name: 'The Frozen Gate',
    idea: 'A boss behind stones, with fury on both sides.',
    board: { layout: GATE },
    rules: { computer: 'greedy', enemyHealth: 6, enemyDamage: 0.72 },
    realmRule: 'fury',
    enemies: [boss('Jarl of Frost', 'Frost Giant')],
    waves: [
      ['Cinder Wolf', 'Moss Troll', 'Cinder Wolf'],
      ['Cinder Wolf', 'Jarl of Frost', 'Moss Troll'],
    ],
    par: 12,
    unlocks: 'Spore Scout',
  },
  {
    name: 'Glowcap Path',
    idea: 'These enemies are hard to hit. Bring the colours that beat them, and count on abilities.',
    board: { layout: ARCH },
    rules: { computer: 'greedy', enemyHealth: 7, enemyDamage: 1 },
    waves: [['Bramble Maw', 'Rime Spider', 'Ash Bat']],
    par: 13,
  },
  {
    name: 'The Root Maze',
    idea: 'The computer now thinks ahead. Mind what your move leaves for it.',
    board: { layout: ROOTS },
    rules: { computer: 'lookahead', enemyHealth: 6, enemyDamage: 0.78 },
    waves: [['Ash Bat', 'Bramble Maw', 'Rime Spider']],
    par: 14,
  },
  {
    name: 'The Living Dark',
    board: { layout: CAIRNS },
    rules: { computer: 'lookahead', enemyHealth: 7.5, enemyDamage: 0.72 },
    realmRule: 'regrowth',
    waves: [['Rime Spider', 'Ash Bat', 'Bramble Maw']],
    par: 13,
  },
  {
    name: 'Heart of the Wild',
    idea: 'The last boss, with all that the Underwild has.',
    board: { layout: HOLLOW },
    rules: { computer: 'lookahead', enemyHealth: 4.2, enemyDamage: 1.18 },
    realmRule: 'regrowth',
    enemies: [boss('Mother of Thorns', 'Bramble Maw')],
    waves: [
      ['Bramble Maw', 'Rime Spider', 'Ash Bat'],
      ['Ash Bat', 'Mother of Thorns', 'Rime Spider'],
    ],
    par: 19,
  },
];

// Valhalla's low agility costs more over a long battle than its strength gains.
export const TWEAKS = { valhallaAgility: 1.65 };

export const STAGES: readonly CampaignStage[] = ROWS.map(({ unlocks = null, rules, ...fields }, index) => {
  const realm = REALMS[Math.floor(index / 4)]!;
  const locked = ROWS.slice(index).map((row) => row.unlocks);
  const roster = CLASSIC.roster.filter((name) => !locked.includes(name));
  let encounter: Encounter | undefined;
  return {
    id: `${realm.style}-${(index % 4) + 1}`,
    name: fields.name,
    idea: fields.idea ?? '',
    realm,
    unlocks,
    // On demand, since checking all twelve would hold up the start of every page and thread.
    get encounter() {
      return (encounter ??= defineStage({ ...fields, rules: { ...rules, tweaks: TWEAKS }, roster }).encounter);
    },
  };
});

export const STAGE_IDS = STAGES.map(({ id }) => id);

export const stageOf = (id: string | null): CampaignStage | undefined => STAGES.find((stage) => stage.id === id);

export const CLASSIC_STAGE: Stage = { id: 'classic', name: 'Classic', idea: '', encounter: CLASSIC };
