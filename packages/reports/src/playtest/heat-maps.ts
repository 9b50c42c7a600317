// Where lost attempts left things on the board.
import { pathsOf, type Level, type Playtest } from '@campus/match3-engine';
import { renderFixtures } from '../level/picture';
import { tag, text } from '../svg';

/** For each cell, the share of the lost attempts that left something there; null for a hole. */
type Shares = readonly (readonly (number | null)[])[];

export interface HeatMap {
  /** For people. */
  readonly label: string;
  readonly shares: Shares;
}

export const LEFTOVERS_TITLE = 'What is left, in % of lost attempts';

/** Of one key of `leftovers`. Null if no attempt left any. */
function leftoverShares({ level, leftovers, attempts, wins }: Playtest, name = 'any'): Shares | null {
  const counts = leftovers[name]!;
  if (counts.every((line) => line.every((count) => count === 0))) return null;
  const shares = counts.map((line) => line.map((): number | null => null));
  for (const { row, col } of pathsOf(level).flatMap(({ cells }) => cells)) {
    shares[row]![col] = counts[row]![col]! / (attempts - wins);
  }
  return shares;
}

/** One for each piece, layer and buried thing that was ever left. Several are led by one of them all. */
export function heatMapsOf(playtest: Playtest): HeatMap[] {
  const spreading = playtest.level.layers.filter(({ spreads }) => spreads).map(({ name }) => name);
  const maps = Object.keys(playtest.leftovers).flatMap((name) => {
    const shares = name !== 'any' && leftoverShares(playtest, name);
    return shares ? { label: spreading.includes(name) ? `cells without ${name}` : name, shares } : [];
  });
  return maps.length > 1 ? [{ label: 'any of these', shares: leftoverShares(playtest)! }, ...maps] : maps;
}

/** A whole percentage that is 0 or 100 only if that is exact. */
export const roughPercent = (share: number): number =>
  share === 0 || share === 1 ? 100 * share : Math.min(99, Math.max(1, Math.round(100 * share)));

const CELL = 32;

/** The board as SVG markup, with each cell's share as a tint and a figure. A `level` adds its walls, belts and curtains. */
export function renderHeatMap(shares: Shares, label: string, level?: Level): string {
  const cells = shares.flatMap((line, row) =>
    line.map((share, col) => {
      if (share === null) return '';
      const square = { x: col * CELL + 1, y: row * CELL + 1, width: CELL - 2, height: CELL - 2, rx: 4 };
      const figure = { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL + 4, 'text-anchor': 'middle' };
      if (share === 0) return tag('rect', { ...square, opacity: '0.08' });
      const tint = tag('rect', { ...square, fill: '#e0542c', opacity: (0.15 + 0.65 * share).toFixed(2) });
      return tint + text(String(roughPercent(share)), figure);
    }),
  );
  const width = shares[0]!.length * CELL;
  const frame = { viewBox: `0 0 ${width} ${shares.length * CELL}`, style: `max-width: ${1.25 * width}px` };
  return tag(
    'svg',
    { ...frame, role: 'img', 'aria-label': label, fill: 'currentColor', 'font-size': 12 },
    cells.join('') + (level ? renderFixtures(level, CELL) : ''),
  );
}
