// The words of an offer's options.
import {
  abilityText,
  editionOf,
  gainText,
  oddsOf,
  unitOf,
  withGain,
  type Edition,
  type Expedition,
  type Gain,
  type Member,
  type Option,
} from '@campus/battle';
import type { CharmHolder } from '../charm-notes';

export type Trainee = Pick<Member, 'name' | 'training'>;

/** All that is known of an option before it is chosen. */
export function optionText(edition: Edition, { label, gains, risk }: Option): string {
  const odds = risk ? oddsOf(edition, risk).map(({ percent, lines }) => `${percent}% chance: ${lines.join(', ')}`) : [];
  const parts = [...gains.map((gain) => gainText(edition, gain)), ...odds];
  return parts.length > 0 ? `${label}: ${parts.join('. ')}` : label;
}

/** What is announced after it. */
export const choiceText = (edition: Edition, { label, gains }: Option): string =>
  `Chosen: ${gains.map((gain) => gainText(edition, gain)).join('. ') || label}.`;

/** Below 0 for a price. */
export const coinsOf = ({ gains }: Option): number =>
  gains.reduce((sum, gain) => (gain.type === 'coins' ? sum + gain.count : sum), 0);

/** The team, with the charms that would be held beside a gain's: none if that is lost, and never those that are. */
export const holderOf = (expedition: Expedition, { gains }: Option, gain: Gain): CharmHolder =>
  gain.type === 'lose'
    ? { ...expedition, charms: [] }
    : gains.filter(({ type }) => type === 'lose').reduce(withGain, expedition);

/** Whether another charm would then have to be left behind. */
export function overfills(expedition: Expedition, { gains, stays }: Option): boolean {
  const { pack } = editionOf(expedition);
  return !stays && pack !== null && gains.reduce(withGain, expedition).charms.length > pack.size;
}

/** Tells what a training does change, if that is not the ability's effect. */
export function sameEffectText(edition: Edition, before: Trainee, after: Trainee): string | undefined {
  const [was, is] = [unitOf(edition, before), unitOf(edition, after)];
  if (before.name !== after.name || abilityText(was.ability!) !== abilityText(is.ability!)) return undefined;
  const [mana, health] = [was.ability!.mana - is.ability!.mana, is.health - was.health];
  return `The effect stays the same. It costs ${mana} less mana, and ${after.name} gains ${health} health.`;
}
