// A battle of an expedition is an ordinary encounter, made here from who meets whom.
import type { CharmDesign, Encounter } from '../core/definition/encounter';
import { charmOf, factorAt, foeOf, type Strength } from './edition';
import { editionOf } from './editions/index';
import { fullHealthOf, trained } from './party';
import { ROWS_IN_REALM, type EncounterRecipe } from './state';

/** What an expedition would meet, as it now stands, in a row of its map. */
export const recipeAt = (
  { edition, rank, party, charms, burns }: Omit<EncounterRecipe, 'foe' | 'row'>,
  foe: string,
  row: number,
): EncounterRecipe => ({ edition, foe, row, rank, party, charms, burns });

export function encounterOf(recipe: EncounterRecipe): Encounter {
  const { row, rank, party, charms, burns } = recipe;
  const edition = editionOf(recipe);
  const { base, kinds, growth, ranks } = edition;
  const foe = foeOf(edition, recipe.foe);
  const realm = edition.realms[foe.realm]!;
  const scaleOf = (stat: keyof Strength): number => {
    const scale =
      realm[stat] * kinds[foe.kind][stat] * (1 + growth * (row % ROWS_IN_REALM)) * (foe.strength?.[stat] ?? 1);
    return Math.round(1000 * scale * factorAt(edition, rank, stat)) / 1000;
  };
  const members = party.map((member) => trained(edition, member));
  const enemies = [...new Set(foe.enemies)];
  const styles = [...enemies, ...members.map(({ unit }) => unit)].map(({ style }) => style!);
  const held = charms.map((id): CharmDesign => {
    const { name, lure, rules } = charmOf(edition, id);
    return { name, ...(lure && { lure }), rules };
  });
  return {
    ...base,
    board: { ...base.board, ...foe.board },
    rules: {
      ...base.rules,
      computer: ranks.slice(0, rank).some(({ thinks }) => thinks === foe.kind) ? 'lookahead' : realm.computer,
      enemyDamage: scaleOf('damage'),
      enemyHealth: scaleOf('health'),
      // An encounter may tweak only the styles that it has.
      tweaks: Object.fromEntries(
        Object.entries(base.rules.tweaks).filter(([key]) => styles.some((style) => key.startsWith(style))),
      ),
    },
    realmRule: foe.kind === 'battle' ? null : realm.rule,
    burns,
    waves: [foe.enemies.map(({ name }) => name)],
    roster: party.map(({ name }) => name),
    enemies,
    characters: members.map(({ unit }) => unit),
    abilities: [...members.map(({ ability }) => ability), ...foe.abilities],
    charms: [...(base.charms ?? []), ...held, ...foe.charms],
    wounds: Object.fromEntries(
      party.map((member) => [member.name, Math.max(0, fullHealthOf(edition, member) - member.health)]),
    ),
  };
}
