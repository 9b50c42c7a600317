import { isTile, type Cell } from '@campus/match3-engine';
import type { BoardState } from '@campus/match3-view/board';

/** What a boss has put in a cell, if anything. */
export function obstacleAt({ board, locks }: BoardState, { row, col }: Cell): 'lock' | 'crate' | 'moss' | undefined {
  const content = board.grid[row]?.[col] ?? null;
  if (locks?.[row]?.[col]) return 'lock';
  return (['crate', 'moss'] as const).find((kind) => isTile(content) && content.kind === kind);
}

const NAMES = { lock: 'A locked tile', crate: 'A crate', moss: 'Moss' };

/** Why a swap of these cells is refused, if an obstacle is the cause. */
export function hindranceOf(state: BoardState, ...cells: Cell[]): string | undefined {
  const obstacle = cells.map((cell) => obstacleAt(state, cell)).find(Boolean);
  return obstacle && `${NAMES[obstacle]} cannot be swapped`;
}
