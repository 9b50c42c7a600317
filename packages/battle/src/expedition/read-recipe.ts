// A recipe is read apart from a run, so that a replay loads none of the rules between battles. Its ids are those of its edition.
import type { Place } from '@campus/input';
import { choice, integer, list, record, type Shape } from '@campus/input/shape';
import { LANES, UNSTATED_BURNS } from '../core/definition/encounter';
import { rootPlace } from '../core/definition/errors';
import { BURN_RULE } from '../core/reading/encounter-shape';
import type { Edition } from './edition';
import { editionOf, EDITIONS, UNSTATED_EDITION } from './editions/index';
import { CHARACTER_NAMES, MOST_TRAINING } from './party';
import { HIGHEST_RANK, ROWS, type EncounterRecipe, type Member } from './state';

export const EDITION = integer(1, EDITIONS.length);
export const RANK = integer(1, HIGHEST_RANK);

export const CHARACTER: Shape<string> = choice(CHARACTER_NAMES);
export const TRAININGS = integer(0, MOST_TRAINING);
const MEMBERS = list(record<Member>({ name: CHARACTER, training: TRAININGS, health: integer(1, 1e6) }), LANES, LANES);

export const PARTY: Shape<readonly Member[]> = {
  schema: MEMBERS.schema,
  read(value, place) {
    const party = MEMBERS.read(value, place);
    if (new Set(party.map(({ name }) => name)).size < LANES) place.fail('A team is three different characters.');
    return party;
  },
};

export const idIn = (things: readonly { readonly id: string }[]): Shape<string> => choice(things.map(({ id }) => id));

export const heldCharms = ({ charms }: Edition): Shape<readonly string[]> => ({
  schema: {},
  read(value, place) {
    const ids = list(idIn(charms), 0, charms.length).read(value, place);
    return new Set(ids).size === ids.length ? ids : place.fail(`${place.name} must name each charm only once.`);
  },
});

export const recipeShape = (edition: Edition): Shape<EncounterRecipe> =>
  record<EncounterRecipe>(
    {
      edition: integer(edition.number, edition.number),
      foe: idIn(edition.foes),
      row: integer(0, ROWS - 1),
      rank: RANK,
      party: PARTY,
      charms: heldCharms(edition),
      burns: BURN_RULE,
    },
    { edition: edition.number, ...UNSTATED_BURNS },
  );

export function editionIn(value: unknown, place: Place): Edition {
  const { edition } = { ...UNSTATED_EDITION, ...place.record(place.name, value) };
  if (edition > EDITIONS.length) {
    place.fail(`It is of edition ${edition} of the Expedition. Update the game to open it.`);
  }
  return editionOf({ edition: EDITION.read(edition, place.at('edition')) });
}

export function readRecipe(value: unknown): EncounterRecipe {
  const place = rootPlace('the battle', 'invalid-battle');
  return recipeShape(editionIn(value, place)).read(value, place);
}
