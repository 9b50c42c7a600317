import { describeCell } from '../board';
import { isAtLimit, playOn } from '../field/cascade';
import { cellOf, coverOf, isPiece } from '../field/codes';
import type { Field } from '../field/field';
import type { Play } from '../field/play';
import type { Level } from './level';
import { refuse } from './mistake';
import { readCells } from './read-cells';

/** From each place of a belt to the next. `field` is the level's start, with its curtains closed. */
export function readBelts({ belts = [] }: Level, field: Field): Map<number, number> {
  const taken = new Set<number>();
  const steps = belts.flatMap((cells, belt) =>
    readCells(field, cells, (i) => ['belts', belt, i], taken).map((place, i, ring) => {
      const code = field.codes[place]!;
      const { name, size } = field.pieces.typeOf(code);
      if (size || code === field.pieces.curtain) {
        const problem = size
          ? `holds a part of the ${name}, which cannot move`
          : 'is behind a curtain, where no belt runs';
        refuse(['belts', belt, i], `${describeCell(cells[i]!)} ${problem}.`, cells[i]);
      }
      return [place, ring[(i + 1) % ring.length]!] as const;
    }),
  );
  return new Map(steps);
}

/** Moves on all that the belts hold, and goes on with the action's steps. */
export function runBelts(play: Play, belts: ReadonlyMap<number, number>): void {
  const { field, recorder } = play;
  const loads = Array.from(belts, ([from, to]) => ({ from, to, code: field.codes[from]! }));
  for (const { to, code } of loads) field.put(to, code);
  field.mayHaveGaps = true;
  if (!recorder) return playOn(play);

  const lifted = loads.filter(({ code }) => isPiece(code)).map((load) => ({ ...load, tile: recorder.take(load.from) }));
  const tiles = lifted.map(({ tile, from, to, code }) => {
    recorder.put(to, tile);
    const cover = coverOf(code) !== 0 && { cover: field.pieces.layers[coverOf(code)]!.name };
    return { tile, from: cellOf(from), to: cellOf(to), ...cover };
  });
  recorder.emit({ type: 'belt', step: play.step + Number(!isAtLimit(play)), tiles });
  playOn(play);
}
