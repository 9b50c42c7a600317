// The form in which a run is stored. Its ids are those of its own edition.
import type { Place } from '@campus/input';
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
import { UNSTATED_BURNS } from '../core/definition/encounter';
import { rootPlace } from '../core/definition/errors';
import { BURN_RULE } from '../core/reading/encounter-shape';
import { FIGURES, readBattle } from '../core/reading/read-battle';
import type { Battle } from '../core/state/battle';
import type { Edition } from './edition';
import { UNSTATED_EDITION } from './editions/index';
import { refusalOf } from './offers';
import { CHARACTER, EDITION, editionIn, heldCharms, idIn, PARTY, RANK, recipeShape, TRAININGS } from './read-recipe';
import { ROWS, type Expedition, type Gain, type Offer, type Option, type Risk, type Site } from './state';

const WIDEST = 3;

/**
 * Checks a stored expedition so thoroughly that whatever passes can be played on. Its map, its offer and its battle are
 * taken as stored, and not from its seed, so that it opens even after a rule has been corrected.
 */
export function readExpedition(value: unknown): Expedition {
  const place = rootPlace('the expedition', 'invalid-battle');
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

function expeditionShape(edition: Edition): Shape<Expedition> {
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
