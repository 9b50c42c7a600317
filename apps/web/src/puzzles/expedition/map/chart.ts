// Where a realm's sites and ways are drawn, in percent of the map, and how each stands to the party.
import { openSites, ROWS_IN_REALM, type Expedition, type Site } from '@campus/battle';

/** A site, by its row of the whole map and its place in that row. */
export interface Spot {
  readonly row: number;
  readonly index: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `open` can be entered now, `ahead` later, and `missed` no more. */
export type Standing = 'taken' | 'open' | 'ahead' | 'missed';

export interface Stop extends Spot, Point {
  readonly site: Site;
  readonly standing: Standing;
}

export interface Way {
  readonly from: Point;
  readonly to: Point;
  readonly standing: Standing;
}

export const KIND_NAMES: Readonly<Record<Site['kind'], string>> = {
  battle: 'Battle',
  elite: 'Elite battle',
  boss: 'Boss',
  camp: 'Camp',
  event: 'Event',
  shop: 'Shop',
};

export const STANDING_TEXTS: Readonly<Record<Standing, string>> = {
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
      return { row, index, site, x, y, standing: isOnWay ? onWay : 'missed' };
    });
  });
}

export function chartOf(expedition: Expedition, realm: number): { stops: Stop[]; ways: Way[] } {
  const rows = stopsOf(expedition).slice(realm * ROWS_IN_REALM, (realm + 1) * ROWS_IN_REALM);
  const ways = rows.flatMap((stops, i): Way[] =>
    i === 0
      ? stops.map((to) => ({ from: GATE, to, standing: to.standing }))
      : rows[i - 1]!.flatMap((from) =>
          from.site.next.map((index) => {
            const to = stops[index]!;
            return { from, to, standing: from.standing === 'missed' ? 'missed' : to.standing };
          }),
        ),
  );
  return { stops: rows.flat(), ways };
}
