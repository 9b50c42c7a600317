// What a charm means to one team.
import { CHARACTERS, charmOf, editionOf, type Charm, type Color, type Expedition } from '@campus/battle';
import { listed } from '@campus/input';

/** Whoever holds a charm, or is offered it. */
export type CharmHolder = Pick<Expedition, 'edition' | 'party' | 'charms'>;

/** The colour that all its rules ask for, drawbacks aside. An edition need not state it. */
function neededColor({ needs, rules }: Charm): Color | undefined {
  const helpful = rules.filter(({ when, percent = 0 }) => when !== 'dealt' || percent > 0);
  const isNeeded = (color: Color): boolean => helpful.length > 0 && helpful.every((rule) => rule.if?.includes(color));
  return needs ?? CHARACTERS.map(({ color }) => color).find(isNeeded);
}

export function unmetNeedText(charm: Charm, { party }: CharmHolder): string | undefined {
  const color = neededColor(charm);
  const isMet = CHARACTERS.some((each) => each.color === color && party.some(({ name }) => name === each.name));
  return color && !isMet ? `It needs a ${color} character, and your team has none.` : undefined;
}

export function partnersText({ id, builds }: Charm, holder: CharmHolder): string | undefined {
  const names = holder.charms
    .map((held) => charmOf(editionOf(holder), held))
    .filter((held) => held.id !== id && held.builds.some((build) => builds.includes(build)))
    .map(({ name }) => name);
  return names.length > 0 ? `Same build as your ${listed(names, 'and')}.` : undefined;
}
