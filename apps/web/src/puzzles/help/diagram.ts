import type { Piece } from '@campus/match3-engine';

export type Look = Pick<Piece, 'kind' | 'color' | 'hits'>;

/** What some tiles do to a board. Cells are counted from the middle, where the last of them stands. */
export interface Diagram {
  readonly tiles: readonly Look[];
  readonly takes: (down: number, across: number, color: string) => boolean;
  /** Shows the tiles that it takes as red ones of this kind. */
  readonly turns?: (down: number, across: number) => Piece['kind'];
}

export const COLUMNS = 7;
const ROWS = 5;

/** The cells in reading order, on a board with no match. */
export function cellsOf({ tiles, takes, turns }: Diagram): { look: Look; role: 'cause' | 'taken' | 'spared' }[] {
  return Array.from({ length: ROWS * COLUMNS }, (_, i) => {
    const [row, col] = [Math.floor(i / COLUMNS), i % COLUMNS];
    const [down, across] = [row - (ROWS - 1) / 2, col - (COLUMNS - 1) / 2];
    const cause = down === 0 ? tiles[tiles.length - 1 + across] : undefined;
    if (cause) return { look: cause, role: 'cause' };
    const color = 'RGB'[(2 * row + col) % 3]!;
    if (!takes(down, across, color)) return { look: { kind: 'plain', color }, role: 'spared' };
    return { look: turns ? { kind: turns(down, across), color: 'R' } : { kind: 'plain', color }, role: 'taken' };
  });
}
