// What the generator makes of a piece or a layer. It goes by their traits alone, so ours and a pack's are drawn alike.
import type { LayerDefinition, PieceDefinition } from '../model/definitions';
import type { Drawing, LevelBuilder } from './builder';
import type { OutlineCell } from './patterns';

/** `goalName` is what a goal calls it. */
export function drawingOfPiece(piece: PieceDefinition, goalName: string): Drawing {
  const { mark, hits = 1, hitBy = ['match', 'blast'], size = [1, 1] } = piece;
  const clear = (builder: LevelBuilder): unknown => builder.goals.push({ clear: goalName });
  const item = piece.onHit?.find((effect) => effect.do === 'give')?.item;
  const canBreak = hits !== 'endless' && hitBy.length > 0;
  const blocks = (builder: LevelBuilder): void => void (builder.extras.slide ||= !piece.falls && !piece.matches);

  /** A few, apart from one another. */
  const few = (givesGoal: boolean, most: number, then: (builder: LevelBuilder, count: number) => unknown): Drawing => ({
    slot: 'few',
    givesGoal,
    draw(builder) {
      const cells = placeApart(builder, [size[0]!, size[1]!], builder.picker.between(Math.ceil(most / 2), most));
      for (const cell of cells) builder.put(cell, piece.matches ? `?${mark}` : mark[0]!);
      blocks(builder);
      then(builder, cells.length);
      return cells.length > 1;
    },
  });

  if (piece.exits) return { slot: 'top', givesGoal: true, draw: (builder) => drawExiting(builder, piece, goalName) };
  // A few tiles are soon matched, so they are a danger or a treat, and no goal.
  if (piece.matches) return few(false, 3, () => undefined);
  if (!canBreak && item && hitBy.length > 0) {
    const perHit = piece.onHit.reduce(
      (sum, each) => sum + (each.do === 'give' && each.item === item ? (each.count ?? 1) : 0),
      0,
    );
    return few(true, 2, ({ goals, picker }, count) =>
      goals.push({ collect: item, count: perHit * Math.min(count, 6) * picker.between(2, 6) }),
    );
  }
  if (!canBreak && piece.spreads) {
    return few(true, 2, ({ goals, picker }) => goals.push({ collect: piece.spreads!, count: picker.between(6, 14) }));
  }
  if (!canBreak) return few(false, 2, () => undefined);
  const needsColor = !hitBy.includes('match');
  if (size[0]! * size[1]! > 1 || needsColor || hits > 3) return few(true, needsColor ? 3 : 2, clear);

  return {
    slot: 'heap',
    givesGoal: true,
    draw(builder) {
      const pattern = builder.pattern('heap');
      // A piece with several marks has one for each count of hits.
      const [edge, core] = builder.picker.pick([
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 2],
        [0, 2],
      ] as const);
      for (const [cell, isCore] of pattern) builder.put(cell, mark[Math.min(mark.length - 1, isCore ? core : edge)]!);
      blocks(builder);
      clear(builder);
      return pattern.size > 0;
    },
  };
}

/** The cells of some pieces of this size. */
function placeApart(builder: LevelBuilder, size: readonly [number, number], pairs: number): OutlineCell[] {
  if (size[0] * size[1] === 1) return builder.scatter(pairs, (cell) => builder.isLow(cell));
  const chosen = new Set<OutlineCell>();
  let left = pairs;
  for (const corner of builder.picker.shuffled(builder.cells)) {
    const block = builder.block(corner, size);
    if (left === 0 || !block?.every((cell) => builder.isFree(cell) && builder.isLow(cell) && !chosen.has(cell))) {
      continue;
    }
    const both = new Set(block.flatMap((cell) => builder.pairOf(cell)));
    // It is its own mirror image, or clear of it.
    if (both.size !== block.length && both.size !== 2 * block.length) continue;
    for (const cell of both) chosen.add(cell);
    left--;
  }
  return [...chosen];
}

/** They start at the top, and more may wait to enter. */
function drawExiting(builder: LevelBuilder, { name, mark, falls }: PieceDefinition, goalName: string): boolean {
  const isTop = (cell: OutlineCell): boolean =>
    !builder.cells.some(({ row, col }) => col === cell.col && row < cell.row);
  const cells = builder.scatter(builder.picker.between(1, 2), (cell) => isTop(cell) && cell.row < 2 && cell.side > 0);
  for (const cell of cells) builder.put(cell, mark);
  const waiting = falls && cells.length <= 2 ? builder.picker.between(2 - cells.length, 2) : 0;
  if (waiting > 0) {
    builder.extras.relics = { count: waiting, atOnce: cells.length, ...(name === goalName && { piece: name }) };
  }
  builder.goals.push({ collect: name, count: cells.length + waiting });
  return cells.length > 0;
}

export function drawingOfLayer({ name, lies, spreads, matches = true }: LayerDefinition): Drawing {
  return {
    slot: lies === 'over' ? 'cover' : 'ground',
    givesGoal: true,
    draw(builder) {
      // A cover that does not match is as much in the way as a piece.
      const use = lies === 'under' ? 'ground' : matches ? 'cover' : 'heap';
      const pattern = spreads ? builder.pattern(use, (cell) => builder.isFree(cell), 0.6) : builder.pattern(use);
      const [edge, core] = spreads
        ? [1, 1]
        : builder.picker.pick([
            [1, 1],
            [1, 2],
            [1, 2],
            [2, 2],
          ] as const);
      for (const [cell, isCore] of pattern) {
        builder.lay(name, cell, isCore ? core : edge);
        if (lies === 'over') builder.take(cell);
      }
      builder.extras.slide ||= lies === 'over';
      builder.goals.push(spreads ? { cover: name } : { clear: name });
      return pattern.size > 0;
    },
  };
}
