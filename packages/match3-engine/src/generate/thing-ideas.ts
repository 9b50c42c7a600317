// What the generator makes of a piece or a layer. It goes by their traits alone, so ours and a pack's are drawn alike.
import type { LayerDefinition, PieceDefinition } from '../definitions';
import type { Idea } from './ideas';
import type { Site } from './patterns';
import type { Sketch } from './sketch';

type Plan = Pick<Idea, 'slot' | 'givesGoal' | 'draw'>;

/** `goalName` is what a goal calls it. */
export function planForPiece(piece: PieceDefinition, goalName: string): Plan {
  const { mark, hits = 1, hitBy = ['match', 'blast'], size = [1, 1] } = piece;
  const clear = (sketch: Sketch): unknown => sketch.goals.push({ clear: goalName });
  const item = piece.onHit?.find((effect) => effect.do === 'give')?.item;
  const canBreak = hits !== 'endless' && hitBy.length > 0;
  const blocks = (sketch: Sketch): void => void (sketch.extras.slide ||= !piece.falls && !piece.matches);

  /** A few, apart from one another. */
  const few = (givesGoal: boolean, most: number, then: (sketch: Sketch, count: number) => unknown): Plan => ({
    slot: 'few',
    givesGoal,
    draw(sketch) {
      const sites = placeApart(sketch, [size[0]!, size[1]!], sketch.dice.between(Math.ceil(most / 2), most));
      for (const site of sites) sketch.put(site, piece.matches ? `?${mark}` : mark[0]!);
      blocks(sketch);
      then(sketch, sites.length);
      return sites.length > 1;
    },
  });

  if (piece.exits) return { slot: 'top', givesGoal: true, draw: (sketch) => drawLeavers(sketch, piece, goalName) };
  // A few tiles are soon matched, so they are a danger or a treat, and no goal.
  if (piece.matches) return few(false, 3, () => undefined);
  if (!canBreak && item && hitBy.length > 0) {
    const perHit = piece.onHit.reduce(
      (sum, each) => sum + (each.do === 'give' && each.item === item ? (each.count ?? 1) : 0),
      0,
    );
    return few(true, 2, ({ goals, dice }, count) =>
      goals.push({ collect: item, count: perHit * Math.min(count, 6) * dice.between(2, 6) }),
    );
  }
  if (!canBreak && piece.spreads) {
    return few(true, 2, ({ goals, dice }) => goals.push({ collect: piece.spreads!, count: dice.between(6, 14) }));
  }
  if (!canBreak) return few(false, 2, () => undefined);
  const isChoosy = !hitBy.includes('match');
  if (size[0]! * size[1]! > 1 || isChoosy || hits > 3) return few(true, isChoosy ? 3 : 2, clear);

  return {
    slot: 'heap',
    givesGoal: true,
    draw(sketch) {
      const figure = sketch.figure('heap');
      // A piece with several marks has one for each count of hits.
      const [edge, core] = sketch.dice.pick([
        [0, 0],
        [0, 1],
        [1, 1],
        [1, 2],
        [0, 2],
      ] as const);
      for (const [site, isCore] of figure) sketch.put(site, mark[Math.min(mark.length - 1, isCore ? core : edge)]!);
      blocks(sketch);
      clear(sketch);
      return figure.size > 0;
    },
  };
}

/** The cells of some pieces of this size. */
function placeApart(sketch: Sketch, size: readonly [number, number], pairs: number): Site[] {
  if (size[0] * size[1] === 1) return sketch.scatter(pairs, (site) => sketch.isLow(site));
  const chosen = new Set<Site>();
  let left = pairs;
  for (const corner of sketch.dice.shuffled(sketch.sites)) {
    const block = sketch.block(corner, size);
    if (left === 0 || !block?.every((site) => sketch.isFree(site) && sketch.isLow(site) && !chosen.has(site))) continue;
    const both = new Set(block.flatMap((site) => sketch.pairOf(site)));
    // It is its own mirror image, or clear of it.
    if (both.size !== block.length && both.size !== 2 * block.length) continue;
    for (const site of both) chosen.add(site);
    left--;
  }
  return [...chosen];
}

/** They start at the top, and more may wait to enter. */
function drawLeavers(sketch: Sketch, { name, mark, falls }: PieceDefinition, goalName: string): boolean {
  const isTop = (site: Site): boolean => !sketch.sites.some(({ row, col }) => col === site.col && row < site.row);
  const sites = sketch.scatter(sketch.dice.between(1, 2), (site) => isTop(site) && site.row < 2 && site.side > 0);
  for (const site of sites) sketch.put(site, mark);
  const waiting = falls && sites.length <= 2 ? sketch.dice.between(2 - sites.length, 2) : 0;
  if (waiting > 0) {
    sketch.extras.relics = { count: waiting, atOnce: sites.length, ...(name === goalName && { piece: name }) };
  }
  sketch.goals.push({ collect: name, count: sites.length + waiting });
  return sites.length > 0;
}

export function planForLayer({ name, lies, spreads, matches = true }: LayerDefinition): Plan {
  return {
    slot: lies === 'over' ? 'cover' : 'ground',
    givesGoal: true,
    draw(sketch) {
      // A cover that does not match is as much in the way as a piece.
      const use = lies === 'under' ? 'ground' : matches ? 'cover' : 'heap';
      const figure = spreads ? sketch.figure(use, (site) => sketch.isFree(site), 0.6) : sketch.figure(use);
      const [edge, core] = spreads
        ? [1, 1]
        : sketch.dice.pick([
            [1, 1],
            [1, 2],
            [1, 2],
            [2, 2],
          ] as const);
      for (const [site, isCore] of figure) {
        sketch.lay(name, site, isCore ? core : edge);
        if (lies === 'over') sketch.take(site);
      }
      sketch.extras.slide ||= lies === 'over';
      sketch.goals.push(spreads ? { cover: name } : { clear: name });
      return figure.size > 0;
    },
  };
}
