// What stands in a player's way on a battle's board.
import { hasCell, isAttempt, OBSTACLES, obstaclesOf, type Battle, type ObstacleName } from '@campus/battle';
import { isTile, type Cell } from '@campus/match3-engine';
import { blockOf, type BoardState } from '@campus/match3-view/board';

/** What an enemy has put in a cell, or hung over it, if anything. */
export function obstacleAt({ board, locks }: BoardState, { row, col }: Cell): ObstacleName | 'curtain' | undefined {
  const content = board.grid[row]?.[col] ?? null;
  if (locks?.[row]?.[col]) return 'lock';
  if (!isTile(content)) return undefined;
  return content.kind === 'curtain' || content.kind in OBSTACLES ? (content.kind as ObstacleName) : undefined;
}

/** A time bomb is swapped like any tile. */
const UNSWAPPABLE: Partial<Record<ObstacleName | 'curtain', string>> = {
  lock: 'A locked tile',
  crate: 'A crate',
  moss: 'Moss',
  ice: 'Ice',
  chest: 'A chest',
  toadstool: 'A toadstool',
  barrel: 'A barrel',
  curtain: 'A hidden tile',
};

export const CURTAIN_HELP = 'Its tiles cannot be swapped. It opens once enough tiles of its colour have been cleared.';

/** Why a swap of these cells is refused, if an obstacle is the cause: in a few words, and with what to do about it. */
export function swapRefusalOf(state: BoardState, ...cells: Cell[]): { remark: string; help: string } | undefined {
  const name = cells.map((cell) => obstacleAt(state, cell)).find((each) => each && UNSWAPPABLE[each]);
  if (!name) return undefined;
  const help = name === 'curtain' ? `A curtain is in the way. ${CURTAIN_HELP}` : OBSTACLES[name].help;
  return { remark: `${UNSWAPPABLE[name]} cannot be swapped`, help };
}

/** The colour that opens the closed curtain over a cell, and how many such tiles it still needs. */
export function curtainAt({ encounter, puzzle }: Battle, cell: Cell): { color: string; left: number } | undefined {
  if (!isAttempt(puzzle) || obstacleAt(puzzle, cell) !== 'curtain') return undefined;
  const { curtains = [] } = encounter.board;
  const index = curtains.findIndex((curtain) => hasCell(blockOf(curtain, curtain.size), cell));
  return { color: curtains[index]!.opens.collect, left: puzzle.curtains![index]!.left };
}

/** The cells in which a barrel goes off. */
export const beltEndsOf = ({ encounter }: Battle): Cell[] =>
  obstaclesOf(encounter).includes('barrel') ? (encounter.board.belts ?? []).map((belt) => belt.at(-1)!) : [];
