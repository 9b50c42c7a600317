// The short forms in which the editions write their charms and foes.
import type { AbilityDesign, CharmDesign, CharmRule, Effect } from '../../core/definition/encounter';
import type { Library } from '../../core/reading/read-encounter';
import type { Charm, Foe, GainDesign, OptionDesign } from '../edition';

const idOf = (name: string): string => name.toLowerCase().replace("'", '').replaceAll(' ', '-');

export const charmsFrom = (rows: readonly Omit<Charm, 'id'>[]): Charm[] =>
  rows.map((row) => ({ id: idOf(row.name), ...row }));

export interface FoeRow extends Omit<Foe, 'id' | 'realm' | 'enemies' | 'abilities' | 'charms'> {
  /** The names of enemies, by lane. */
  readonly lanes: readonly [string, string, string];
  /** Held by the one in the middle lane. */
  readonly charm?: CharmDesign;
  /** If that one is more than a common enemy. It has the foe's name, and these multiply its stats. */
  readonly leader?: { readonly health: number; readonly strength: number; readonly ability?: AbilityDesign };
}

/** From each realm's rows. */
export const foesFrom = (library: Omit<Library, 'characters'>, realms: readonly (readonly FoeRow[])[]): Foe[] =>
  realms.flatMap((rows, realm) =>
    rows.map(({ lanes, charm, leader, ...row }) => {
      const enemies = lanes.map((name) => library.enemies.find((enemy) => enemy.name === name)!);
      const base = enemies[1]!;
      if (leader) {
        const [health, strength] = [base.health * leader.health, base.strength * leader.strength];
        const ability = leader.ability?.name ?? base.ability!;
        enemies[1] = { ...base, name: row.name, health, strength, ability, ...(row.kind === 'boss' && { boss: true }) };
      }
      const abilities = [...library.abilities, ...(leader?.ability ? [leader.ability] : [])].filter(({ name }) =>
        enemies.some(({ ability }) => ability === name),
      );
      const charms = charm ? [{ ...charm, holder: enemies[1]!.name }] : [];
      return { ...row, id: idOf(row.name), realm, enemies, abilities, charms };
    }),
  );

/** At half health a boss is enraged, once and for good. */
export const secondPhase = (...effects: Effect[]): CharmRule => ({
  when: 'move',
  if: ['wounded', 'calm'],
  effects: [{ do: 'enrage', on: 'self' }, ...effects],
});

export const [KRAKEN, CRAB, SERPENT] = ['Glacier Kraken', 'Magma Crab', 'Reef Serpent'];
export const [GIANT, WOLF, TROLL] = ['Frost Giant', 'Cinder Wolf', 'Moss Troll'];
export const [SPIDER, BAT, MAW] = ['Rime Spider', 'Ash Bat', 'Bramble Maw'];

/** The player opens, so this lasts until the third move. */
export const FRESH_START: CharmDesign = {
  name: 'Fresh Start',
  rules: [{ when: 'start', effects: [{ do: 'steady', moves: 2, on: 'allies' }] }],
};

export const healing = (percent: number): GainDesign => ({ type: 'heal', percent });
export const harm = (percent: number): GainDesign => ({ type: 'hurt', percent });
export const A_CHARM: GainDesign = { type: 'charm' };
export const A_LOSS: GainDesign = { type: 'lose' };
export const A_TRAINING: GainDesign = { type: 'train' };

export const option = (label: string, ...gains: GainDesign[]): OptionDesign => ({ label, gains });

export const TRAIN_EACH: OptionDesign = { label: 'Train {name}', each: 'character', gains: [A_TRAINING] };
export const REPLACE_EACH: OptionDesign = { label: 'Replace {name}', each: 'character', gains: [{ type: 'recruit' }] };
