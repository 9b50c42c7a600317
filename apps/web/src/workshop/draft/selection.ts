// Flips, copies and pastes a block of cells. A copy is a draft of its own, with the definitions that it needs.
import type { Cell } from '@campus/match3-engine';
import {
  among,
  areNeighbours,
  ARROWS,
  blockAround,
  boardOf,
  cellsOf,
  directionOf,
  flowAt,
  movedBelts,
  movedOntoBoard,
  reflected,
  touches,
  turned,
  withCellsMoved,
  type Block,
  type Mirror,
} from './cells';
import {
  definitionsIn,
  freeMarks,
  freeName,
  isStandard,
  markOf,
  problemOfDefinitions,
  withDefinitions,
  type Definition,
} from './definitions';
import { BLANK, isBlank, layersOf, sizeOf, type Draft } from './draft';
import {
  cleared,
  erased,
  filled,
  mapsOf,
  painted,
  removingCells,
  signAt,
  withoutConflicts,
  withPortal,
} from './drawing';
import { withChanges, withDefinition, withStandard } from './edit-definitions';
import { draftGoalOf } from './file';
import { cropped } from './resize';
import { blocksOf } from './signs';

/**
 * `block` must cut no larger piece and no buried thing. Pieces go on falling as they did, unless a whole board with
 * arrows is flipped: its gravity must then turn with them.
 */
export function flipped(draft: Draft, mirror: Mirror, block = boardOf(draft)): Draft {
  const cells = cellsOf(block);
  const isInside = among(cells);
  const move = (cell: Cell): Cell => (isInside(cell) ? reflected(cell, mirror, block) : cell);
  const isWhole = cellsOf(boardOf(draft)).every(isInside);
  const gravity = isWhole && !isBlank(draft.flow) ? turned(draft.gravity, mirror) : draft.gravity;
  const arrowAfter = (sign: string): string => (directionOf(sign) ? ARROWS[turned(directionOf(sign)!, mirror)] : sign);

  let next = layersOf(draft).reduce(
    (each, layer) =>
      filled(each, layer, cells, (cell) => {
        const sign = signAt(draft, layer, move(cell))!;
        return layer === 'flow' ? arrowAfter(sign) : sign;
      }),
    { ...withCellsMoved(draft, move), gravity },
  );
  // A larger piece has its count on its first cell.
  for (const piece of blocksOf(draft).filter(isInside)) {
    const sign = signAt(draft, 'tiles', piece)!;
    const parts = cellsOf(blockAround(cellsOf(piece).map(move)));
    next = filled(next, 'tiles', parts, (cell) => (cell === parts[0] ? sign : sign[0]!));
  }
  // Where a path has been turned round and its flow has not, pieces go in where they came out.
  const isReversed = (cell: Cell): boolean =>
    isInside(cell) && flowAt(next, move(cell)) !== turned(flowAt(draft, cell), mirror);
  const portals = draft.portals.map(({ from, to }) =>
    isReversed(from) && isReversed(to) ? { from: move(to), to: move(from) } : { from: move(from), to: move(to) },
  );
  const curtains = draft.curtains.map((curtain) =>
    cellsOf(curtain).every(isInside) ? { ...curtain, ...blockAround(cellsOf(curtain).map(move)) } : curtain,
  );
  const rest = withoutConflicts({ ...next, curtains, portals: [], walls: next.walls.filter(areNeighbours) });
  return portals.reduce((each, { from, to }) => withPortal(each, from, to), rest);
}

/** Those that a copy draws, and those that these name in turn. */
function neededBy(copy: Draft, names: readonly string[] = []): Definition[] {
  const all = definitionsIn(copy);
  const inSigns = (signs: readonly string[]): Definition[] =>
    all.filter((each) => signs.some((sign) => sign.includes(markOf(each) ?? ' ')));
  const named = (names: readonly unknown[]): Definition[] => all.filter(({ traits }) => names.includes(traits.name));
  const needed = new Set([
    ...named(names),
    ...inSigns(copy.tiles.flat()),
    ...named(copy.layers.flatMap(({ name }) => (isBlank(copy.layerMaps[name]!) ? [] : name))),
    ...named(copy.curtains.map(({ opens }) => draftGoalOf(opens).subject)),
  ]);
  for (const { list, traits } of needed) {
    const others =
      list === 'pieces'
        ? [
            ...named([traits.spreads]),
            ...inSigns(traits.onBreak?.flatMap((each) => ('piece' in each ? each.piece : [])) ?? []),
          ]
        : list === 'specials'
          ? named(traits.pairs?.flatMap((pair) => [...pair.with, ...(pair.spreads ?? [])]) ?? []).filter(
              (each) => !isStandard(each.traits),
            )
          : [];
    for (const other of others) needed.add(other);
  }
  return all.filter((each) => needed.has(each));
}

/** Queues, exits and entries belong to the paths of a board, and stay with it. */
export function copied(draft: Draft, block: Block): Draft {
  const { tiles, jelly, locks, flow, layerMaps, walls, belts, portals, buried, curtains } = cropped(draft, block);
  const { pieces, layers, specials } = draft;
  const copy = {
    ...{ ...BLANK, pieces, layers, specials },
    ...{ tiles, jelly, locks, flow, layerMaps, walls, belts, portals, buried, curtains },
  };
  return withDefinitions(copy, neededBy(copy));
}

/** As the eraser would, and with the curtains that lie within. */
export function emptied(draft: Draft, block: Block): Draft {
  const cells = cellsOf(block);
  const curtains = draft.curtains.filter((curtain) => !cellsOf(curtain).every(among(cells)));
  return erased({ ...draft, curtains }, cells);
}

const behaviourOf = ({ list, traits }: Definition): string =>
  list +
  JSON.stringify(
    Object.entries(traits)
      .filter(([key]) => key !== 'name' && key !== 'mark')
      .map(([key, value]) => JSON.stringify([key, value]).replaceAll(`"${traits.name}"`, '""'))
      .sort(),
  );

/**
 * Gives the draft with the copy's definitions, and the copy in the draft's names and marks. One that the draft has is
 * used. Another of the same name stays as it is, and the copy's gets a number.
 */
function merged(draft: Draft, copy: Draft): [Draft, Draft] {
  const standard = definitionsIn(copy).flatMap((each) =>
    each.list === 'specials' && isStandard(each.traits) ? each.traits : [],
  );
  const base = standard.reduce(withStandard, draft);
  const taken = definitionsIn(base);
  const added: string[] = [];
  const changes = definitionsIn(copy)
    .filter(({ traits }) => !isStandard(traits))
    .map((from): [Definition, Definition] => {
      const { name } = from.traits;
      const existing = taken.find(
        (each) =>
          [each.traits.name, each.traits.name.replace(/-\d+$/, '')].includes(name) &&
          behaviourOf(each) === behaviourOf(from),
      );
      const marks = from.list === 'layers' ? [] : freeMarks(from.list, taken, from.traits.mark + name);
      const mark = existing ? markOf(existing) : marks[0];
      if (from.list !== 'layers' && !mark) throw new Error(`The level has no mark left for the ${name}.`);
      const traits = { ...from.traits, name: existing?.traits.name ?? freeName(name, taken), ...(mark && { mark }) };
      const to = { ...from, traits } as Definition;
      if (!existing) {
        taken.push(to);
        added.push(traits.name);
      }
      return [from, to];
    });
  const renamed = withChanges(copy, changes);
  const next = definitionsIn(renamed)
    .filter(({ traits }) => added.includes(traits.name))
    .reduce((each, definition) => withDefinition(each, definition), base);
  const problem = added.length + standard.length > 0 && !problemOfDefinitions(draft) && problemOfDefinitions(next);
  if (problem) throw new Error(`Its definitions do not fit this level. ${problem}`);
  return [next, renamed];
}

/** Brings a definition from another level, with those that it names. Throws as `pasted` does. */
export function withDefinitionFrom(draft: Draft, source: Draft, name: string): Draft {
  const all = withDefinitions(BLANK, definitionsIn(source));
  return merged(draft, withDefinitions(all, neededBy(all, [name])))[0];
}

/** Where a copy would lie: from a cell, or as near as makes it fit, and no larger than the board. */
export function placeFor(draft: Draft, copy: Draft, cell: Cell): Block {
  const [board, own] = [sizeOf(draft), sizeOf(copy)];
  return movedOntoBoard(draft, { ...cell, size: [Math.min(board.rows, own.rows), Math.min(board.cols, own.cols)] });
}

/** Throws if the level has no room for the copy's definitions. */
export function pasted(original: Draft, whole: Draft, cell: Cell): Draft {
  const block = placeFor(original, whole, cell);
  const [draft, copy] = merged(original, cropped(whole, { ...block, row: 0, col: 0 }));
  const cells = cellsOf(block);
  const isInside = among(cells);
  const laid = cropped(copy, { row: -block.row, col: -block.col, size: boardOf(draft).size });
  const crosses = ({ from, to }: Draft['walls'][number]): boolean => !isInside(from) || !isInside(to);

  const free: Draft = {
    ...draft,
    walls: draft.walls.filter(crosses),
    portals: draft.portals.filter(crosses),
    belts: movedBelts(draft.belts, removingCells(cells)),
    buried: draft.buried.filter((thing) => !touches(thing, isInside)),
    curtains: draft.curtains.filter((curtain) => !cellsOf(curtain).every(isInside)),
  };
  const tiled = painted(free, 'tiles', cells, (each) => signAt(laid, 'tiles', each)!);
  const layered = mapsOf(laid).reduce(
    (next, layer) => filled(next, layer, cells, (each) => signAt(laid, layer, each)!),
    cleared(tiled, mapsOf(draft), cells),
  );
  return laid.portals.reduce(
    (next, { from, to }) => withPortal(next, from, to),
    withoutConflicts({
      ...layered,
      walls: [...layered.walls, ...laid.walls],
      belts: [...layered.belts, ...laid.belts],
      buried: [...layered.buried, ...laid.buried],
      curtains: [...layered.curtains, ...laid.curtains],
    }),
  );
}
