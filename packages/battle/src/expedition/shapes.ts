// The forms in which a run and a recipe are stored. Their ids are those of their own edition.
import {
  boolean,
  choice,
  integer,
  line,
  list,
  orNull,
  record,
  tagged,
  type Fields,
  type Shape,
} from '@campus/input/shape';
import { LANES, UNSTATED_BURNS } from '../core/definition/encounter';
import { BURN_RULE } from '../core/reading/encounter-shape';
import { FIGURES, readBattle } from '../core/reading/read-battle';
import type { Battle } from '../core/state/battle';
import type { Edition } from './edition';
import { EDITIONS, UNSTATED_EDITION } from './editions/index';
import { CHARACTER_NAMES, MOST_TRAINING } from './party';
import {
  HIGHEST_RANK,
  ROWS,
  type EncounterRecipe,
  type Expedition,
  type Gain,
  type Member,
  type Offer,
  type Option,
  type Risk,
  type Site,
} from './state';

const WIDEST = 3;

export const EDITION = integer(1, EDITIONS.length);
export const RANK = integer(1, HIGHEST_RANK);

const CHARACTER: Shape<string> = choice(CHARACTER_NAMES);
const TRAININGS = integer(0, MOST_TRAINING);
const MEMBERS = list(record<Member>({ name: CHARACTER, training: TRAININGS, health: integer(1, 1e6) }), LANES, LANES);

const PARTY: Shape<readonly Member[]> = {
  schema: MEMBERS.schema,
  read(value, place) {
    const party = MEMBERS.read(value, place);
    if (new Set(party.map(({ name }) => name)).size < LANES) place.fail('A team is three different characters.');
    return party;
  },
};

const idIn = (things: readonly { readonly id: string }[]): Shape<string> => choice(things.map(({ id }) => id));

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

function gainShape({ charms, foes }: Edition): Shape<Gain> {
  const [charm, percent] = [idIn(charms), integer(1, 100)];
  const fields: { readonly [Type in Gain['type']]: Omit<Fields<Gain & { readonly type: Type }>, 'type'> } = {
    charm: { charm },
    lose: { charm },
    heal: { percent },
    hurt: { percent },
    mend: { name: CHARACTER },
    train: { name: CHARACTER, training: TRAININGS },
    recruit: { name: CHARACTER, training: TRAININGS, replaces: CHARACTER },
    fight: { foe: idIn(foes) },
    coins: { count: integer(-1000, 1000) },
  };
  const shapes = Object.entries(fields).map(
    ([type, own]) => [type, record({ type: choice([type]), ...own } as Fields<Gain>)] as const,
  );
  return tagged('type', Object.fromEntries(shapes));
}

function offerShape(edition: Edition, topic: Shape<string>): Shape<Offer> {
  const [gains, text] = [list(gainShape(edition), 0, 8), line(200)];
  const outcome = record({ text, gains });
  const risk = record<Risk>({ percent: integer(1, 99), good: outcome, bad: outcome });
  const option = record<Option>(
    { label: line(80), gains, risk, stays: boolean },
    { risk: undefined, stays: undefined },
  );
  return record<Offer>(
    { topic, outcome: record({ isGood: boolean, text }), options: list(option, 1, 100) },
    { outcome: undefined },
  );
}

export function expeditionShape(edition: Edition): Shape<Expedition> {
  const topic = choice(Object.keys(edition.topics));
  const index = integer(0, WIDEST - 1);
  const sitesOf = (id: Shape<string>, ...kinds: Site['kind'][]) =>
    kinds.map((kind) => [kind, record<Site>({ kind: choice([kind]), id, next: list(index, 0, WIDEST) })] as const);
  const site = tagged(
    'kind',
    Object.fromEntries([
      ...sitesOf(idIn(edition.foes), 'battle', 'elite', 'boss'),
      ...sitesOf(topic, 'camp', 'event', 'shop'),
    ]),
  );
  return record<Expedition>(
    {
      edition: EDITION,
      seed: { schema: {}, read: (value, place) => place.seed(value) },
      rank: RANK,
      burns: BURN_RULE,
      map: list(list(site, 1, WIDEST), ROWS, ROWS),
      path: list(index, 0, ROWS),
      party: PARTY,
      charms: heldCharms(edition),
      coins: integer(0, Number.MAX_SAFE_INTEGER),
      bout: orNull(recipeShape(edition)),
      battle: orNull<Battle>({ schema: {}, read: readBattle }),
      offer: orNull(offerShape(edition, topic)),
      due: list(topic, 0, 8),
      figures: FIGURES,
      result: orNull(choice(['won', 'lost'])),
    },
    { ...UNSTATED_EDITION, ...UNSTATED_BURNS, coins: 0 },
  );
}
