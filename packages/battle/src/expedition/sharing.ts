import { plural } from '@campus/input';
import { REALMS } from '../campaign/stages';
import { checker } from '../core/definition/errors';
import { editionOf } from './editions/index';
import { siteName } from './map';
import { ROWS_IN_REALM, type Expedition, type Site } from './state';

const PREFIX = 'daily-';

function isDay(text: string): boolean {
  const [year = 0, month = 0, day = 0] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text)?.slice(1).map(Number) ?? [];
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= ([31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0);
}

/** The seed of a day's run, which is the same for everyone. The day is written as `2027-01-31`. */
export const dailySeed = (day: string): string =>
  isDay(day) ? PREFIX + day : checker('invalid-option').fail('A day is written as 2027-01-31.');

/** The day whose run has this seed; null if none has. */
export function dayOf(seed: string): string | null {
  const day = seed.slice(PREFIX.length);
  return seed.startsWith(PREFIX) && isDay(day) ? day : null;
}

const SIGNS: Readonly<Record<Site['kind'], string>> = {
  battle: '🗡️',
  elite: '🔥',
  camp: '⛺',
  event: '❔',
  shop: '🪙',
  boss: '👑',
};

/** A few lines to paste to a friend, for an expedition that is over: how it ended, and its way through each realm. */
export function resultText(expedition: Expedition): string {
  const { seed, rank, map, path, charms, figures, result } = expedition;
  const sites = path.map((site, row) => map[row]![site]!);
  const signs = sites.map(({ kind }, row) => (result === 'lost' && row === sites.length - 1 ? '💀' : SIGNS[kind]));
  const ways = REALMS.map((_, realm) => signs.slice(realm * ROWS_IN_REALM, (realm + 1) * ROWS_IN_REALM).join(''));
  const end =
    result === 'won'
      ? 'Won'
      : `Fell at ${siteName(editionOf(expedition), sites.at(-1)!)}, stop ${sites.length} of ${map.length},`;
  return [
    `Campuses and Puzzles: ${dayOf(seed) ? `the daily expedition of ${dayOf(seed)}` : 'an expedition'}, rank ${rank}`,
    `${end} after ${plural(figures.playerMoves, 'move')}, with ${plural(charms.length, 'charm')}`,
    ...ways.filter(Boolean),
  ].join('\n');
}
