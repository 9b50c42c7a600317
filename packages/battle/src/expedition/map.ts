import { shuffle, type Random } from '@campus/random';
import { REALMS, type Realm } from '../campaign/stages';
import type { Chance } from '../core/state/chance';
import { foeOf, foesIn, type Edition } from './edition';
import { ROWS_IN_REALM, type FoeKind, type Site } from './state';

const KINDS: Readonly<Record<string, Site['kind']>> = {
  b: 'battle',
  E: 'elite',
  c: 'camp',
  '?': 'event',
  $: 'shop',
  B: 'boss',
};

export const realmAt = (row: number): Realm => REALMS[Math.floor(row / ROWS_IN_REALM)]!;

export const isFoeSite = ({ kind }: Pick<Site, 'kind'>): boolean =>
  kind === 'battle' || kind === 'elite' || kind === 'boss';

export const siteName = (edition: Edition, site: Site): string =>
  (isFoeSite(site) ? foeOf(edition, site.id) : edition.topics[site.id]!).name;

/** Deals some things in a random order, and then again. Within a row, three dealt one after another all differ. */
function deckOf(things: readonly string[], random: Random): () => string {
  const deck = [...things];
  shuffle(deck, random);
  let dealt = 0;
  return () => deck[dealt++ % deck.length]!;
}

export function drawMap(edition: Edition, chance: Chance): Site[][] {
  const random = chance.of('map', 0);
  const event = deckOf(edition.events, random);
  const rows = REALMS.flatMap((_, realm) => {
    const foes = (kind: FoeKind): string[] => foesIn(edition, realm, kind).map(({ id }) => id);
    const [battle, elite, boss] = [foes('battle'), foes('elite'), foes('boss')].map((ids) => deckOf(ids, random));
    const deal = { battle, elite, boss, event, camp: () => 'camp', shop: () => 'shop' };
    return edition.patterns.map((patterns) => {
      const kinds = [...patterns[random.below(patterns.length)]!].map((letter) => KINDS[letter]!);
      shuffle(kinds, random);
      return kinds.map((kind) => ({ kind, id: deal[kind]!() }));
    });
  });
  return rows.map((sites, row) => {
    const ways = waysBetween(sites.length, rows[row + 1]?.length ?? 0, random);
    return sites.map((site, i) => ({ ...site, next: ways[i]! }));
  });
}

/** Between rows of one width, each site leads straight on, and of two neighbours one leads across, so no ways cross. */
function waysBetween(width: number, nextWidth: number, random: Random): number[][] {
  const all = Array.from({ length: nextWidth }, (_, site) => site);
  const ways = Array.from({ length: width }, (_, site) => (width === nextWidth ? [site] : all));
  for (let left = 0; width === nextWidth && left + 1 < width; left++) {
    if (random.below(2) === 0) ways[left]!.push(left + 1);
    else ways[left + 1]!.unshift(left);
  }
  return ways;
}
