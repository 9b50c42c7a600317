// Where a realm's sites and roads are drawn, in percent of the map, and how each stands to the party.
import { openSites, ROWS_IN_REALM, type Expedition, type Site } from '@campus/battle';

/** A site, by its row of the whole map and its place in that row. */
export interface SitePosition {
  readonly row: number;
  readonly index: number;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

/** `open` can be entered now, `ahead` later, and `missed` no more. */
type SiteStatus = 'taken' | 'open' | 'ahead' | 'missed';

export interface Stop extends SitePosition, Point {
  readonly site: Site;
  readonly status: SiteStatus;
}

export interface Road {
  readonly from: Point;
  readonly to: Point;
  readonly status: SiteStatus;
}

export const KIND_NAMES: Readonly<Record<Site['kind'], string>> = {
  battle: 'Battle',
  elite: 'Elite battle',
  boss: 'Boss',
  camp: 'Camp',
  event: 'Event',
  shop: 'Shop',
};

export const STATUS_TEXTS: Readonly<Record<SiteStatus, string>> = {
  taken: 'You have been here',
  open: 'Open now',
  ahead: 'Further on',
  missed: 'Out of reach',
};

export const realmIndexOf = (row: number): number => Math.floor(row / ROWS_IN_REALM);

/** Where the party comes into a realm. */
const GATE: Point = { x: 0, y: 47 };

function stopsOf(expedition: Expedition): Stop[][] {
  const { map, path } = expedition;
  let reached = openSites(expedition);
  return map.map((sites, row) => {
    if (row > path.length) reached = reached.flatMap((index) => map[row - 1]![index]!.next);
    reached = [...new Set(reached)];
    return sites.map((site, index) => {
      const isOnWay = row < path.length ? path[row] === index : reached.includes(index);
      const onWay = row < path.length ? 'taken' : row === path.length ? 'open' : 'ahead';
      // A little off the grid, as a drawn map would be.
      const sway = sites.length > 1 ? 2.5 * Math.sin(2.4 * row + 1.7 * index) : 0;
      const x = 9 + (79.5 * (row % ROWS_IN_REALM)) / (ROWS_IN_REALM - 1);
      const y = GATE.y + 32 * (index - (sites.length - 1) / 2) + sway;
      return { row, index, site, x, y, status: isOnWay ? onWay : 'missed' };
    });
  });
}

export function layoutOf(expedition: Expedition, realm: number): { stops: Stop[]; roads: Road[] } {
  const rows = stopsOf(expedition).slice(realm * ROWS_IN_REALM, (realm + 1) * ROWS_IN_REALM);
  const roads = rows.flatMap((stops, i): Road[] =>
    i === 0
      ? stops.map((to) => ({ from: GATE, to, status: to.status }))
      : rows[i - 1]!.flatMap((from) =>
          from.site.next.map((index) => {
            const to = stops[index]!;
            return { from, to, status: from.status === 'missed' ? 'missed' : to.status };
          }),
        ),
  );
  return { stops: rows.flat(), roads };
}
