import type { Place } from '@campus/input';
import { choice, integer, line, list, orNull, record, tagged, type Shape } from '@campus/input/shape';
import { UNSTATED_BURNS } from '../core/definition/encounter';
import { topOf } from '../core/definition/errors';
import { BURN_RULE } from '../core/reading/encounter-shape';
import { FIGURES, readBattle } from '../core/reading/read-battle';
import type { Battle } from '../core/state/battle';
import type { Expedition } from './expedition';
import { gainShape } from './gains';
import { ROWS, type Site } from './map';
import { OFFER_TOPICS, type Offer, type Option, type TopicId } from './offers';
import { PARTY } from './party';
import { FOE, HELD_CHARMS, RANK, RECIPE } from './recipe';

const WIDEST = 3;

function expeditionShape(): Shape<Expedition> {
  const topic = choice(Object.keys(OFFER_TOPICS) as TopicId[]);
  const index = integer(0, WIDEST - 1);
  const sitesOf = (id: Shape<string>, ...kinds: Site['kind'][]) =>
    kinds.map((kind) => [kind, record<Site>({ kind: choice([kind]), id, next: list(index, 0, WIDEST) })] as const);
  const site = tagged(
    'kind',
    Object.fromEntries([...sitesOf(FOE, 'battle', 'elite', 'boss'), ...sitesOf(topic, 'camp', 'event')]),
  );
  const option = record<Option>({ label: line(80), gains: list(gainShape(), 0, 8) });
  return record<Expedition>(
    {
      seed: { schema: {}, read: (value, place) => place.seed(value) },
      rank: RANK,
      burns: BURN_RULE,
      map: list(list(site, 1, WIDEST), ROWS, ROWS),
      path: list(index, 0, ROWS),
      party: PARTY,
      charms: HELD_CHARMS,
      bout: orNull(RECIPE),
      battle: orNull<Battle>({ schema: {}, read: readBattle }),
      offer: orNull(record<Offer>({ topic, options: list(option, 1, 8) })),
      due: list(topic, 0, 8),
      figures: FIGURES,
      result: orNull(choice(['won', 'lost'])),
    },
    UNSTATED_BURNS,
  );
}

/**
 * Checks a stored expedition so thoroughly that whatever passes can be played on. Its map, its offer and its battle are
 * taken as stored, and not from its seed, so that it opens even after a table has changed.
 */
export function readExpedition(value: unknown): Expedition {
  const place = topOf('the expedition', 'invalid-battle');
  const expedition = expeditionShape().read(value, place);
  checkWays(expedition, place);
  checkHalt(expedition, place);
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

function checkHalt({ path, party, bout, battle, offer, result }: Expedition, place: Place): void {
  const names = party.map(({ name }) => name);
  const isFighting = Boolean(battle?.turn);
  const isBattleSound = battle ? bout?.row === path.length - 1 && battle.team.join() === names.join() : !bout;
  if (!isBattleSound || (isFighting && (offer || result))) place.fail('The battle does not fit the expedition.');
  if (path.length === ROWS && !isFighting && !result) place.fail('The last battle is over, but there is no result.');
  const gains = offer?.options.flatMap((option) => option.gains) ?? [];
  const isTwice = gains.some((gain) => gain.type === 'recruit' && names.includes(gain.name));
  if (isTwice || (offer && path.length === 0)) place.fail('The offer does not fit the expedition.');
}
