import type { Place } from '@campus/input';
import { topOf } from '../core/definition/errors';
import type { Edition } from './edition';
import { editionOf, EDITIONS, UNSTATED_EDITION } from './editions/index';
import { refusalOf } from './offers';
import { EDITION, expeditionShape, recipeShape } from './shapes';
import { ROWS, type EncounterRecipe, type Expedition, type Site } from './state';

function editionIn(value: unknown, place: Place): Edition {
  const { edition } = { ...UNSTATED_EDITION, ...place.record(place.name, value) };
  if (edition > EDITIONS.length) {
    place.fail(`It is of edition ${edition} of the Expedition. Update the game to open it.`);
  }
  return editionOf({ edition: EDITION.read(edition, place.at('edition')) });
}

export function readRecipe(value: unknown): EncounterRecipe {
  const place = topOf('the battle', 'invalid-battle');
  return recipeShape(editionIn(value, place)).read(value, place);
}

/**
 * Checks a stored expedition so thoroughly that whatever passes can be played on. Its map, its offer and its battle are
 * taken as stored, and not from its seed, so that it opens even after a rule has been corrected.
 */
export function readExpedition(value: unknown): Expedition {
  const place = topOf('the expedition', 'invalid-battle');
  const expedition = expeditionShape(editionIn(value, place)).read(value, place);
  checkWays(expedition, place);
  checkStop(expedition, place);
  return expedition;
}

function checkWays({ map, path }: Expedition, place: Place): void {
  const leadsOn = ({ kind, next }: Site, row: number): boolean =>
    row === ROWS - 1
      ? kind === 'boss' && next.length === 0
      : next.length > 0 && next.every((site) => map[row + 1]![site]);
  if (!map.every((sites, row) => sites.every((site) => leadsOn(site, row)))) {
    place.fail('The map has a way that leads nowhere.');
  }
  const isOnMap = (site: number, row: number) =>
    row === 0 ? map[0]![site] : map[row - 1]![path[row - 1]!]!.next.includes(site);
  if (!path.every(isOnMap)) place.fail('The path does not follow the map.');
}

function checkStop(expedition: Expedition, place: Place): void {
  const { path, party, bout, battle, offer, result } = expedition;
  const names = party.map(({ name }) => name);
  const isFighting = Boolean(battle?.turn);
  const isBattleSound = battle ? bout?.row === path.length - 1 && battle.team.join() === names.join() : !bout;
  if (!isBattleSound || (isFighting && (offer || result))) place.fail('The battle does not fit the expedition.');
  if (path.length === ROWS && !isFighting && !result) place.fail('The last battle is over, but there is no result.');
  const gains = offer?.options.flatMap((option) => option.gains) ?? [];
  const isTwice = gains.some((gain) => gain.type === 'recruit' && names.includes(gain.name));
  const hasWayOn = offer?.options.some((option) => !option.stays && !refusalOf(expedition, option));
  if (isTwice || (offer && (path.length === 0 || !hasWayOn))) place.fail('The offer does not fit the expedition.');
}
