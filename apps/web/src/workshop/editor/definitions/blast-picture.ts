// The picture of a blast, as its grid changes it. No change makes one that the engine would refuse.

export type Picture = readonly string[];

export const LONGEST_SIDE = 15;

const isOnRim = (picture: Picture, row: number, col: number): boolean =>
  row === 0 || col === 0 || row === picture.length - 1 || col === picture[0]!.length - 1;

/** A cell goes from spared to taken, on the rim to taken with all beyond it, and back. */
export function pressed(picture: Picture, row: number, col: number): Picture {
  const line = picture[row]!;
  const next = line[col] === '.' ? 'x' : line[col] === 'x' && isOnRim(picture, row, col) ? '+' : '.';
  return picture.with(row, line.slice(0, col) + next + line.slice(col + 1));
}

/** About its centre. A ray that is left inside goes on to the new rim, so a larger picture takes the same cells. */
export function withSides(picture: Picture, rows: number, cols: number): Picture {
  const [halfRows, halfCols] = [(picture.length - 1) / 2, (picture[0]!.length - 1) / 2];
  const rays = picture.flatMap((line, row) =>
    [...line].flatMap((sign, col) => (sign === '+' ? { down: row - halfRows, right: col - halfCols } : [])),
  );
  const isOnRay = (down: number, right: number): boolean =>
    rays.some((ray) => {
      const dy = Math.abs(ray.down) === halfRows ? Math.sign(ray.down) : 0;
      const dx = Math.abs(ray.right) === halfCols ? Math.sign(ray.right) : 0;
      const steps = Math.max(Math.abs(down - ray.down), Math.abs(right - ray.right));
      return down === ray.down + dy * steps && right === ray.right + dx * steps;
    });
  const blank = Array<string>(rows).fill('.'.repeat(cols));
  return blank.map((line, row) =>
    line.replace(/./g, (_, col: number) => {
      const [down, right] = [row - (rows - 1) / 2, col - (cols - 1) / 2];
      if (isOnRay(down, right)) return isOnRim(blank, row, col) ? '+' : 'x';
      return picture[halfRows + down]?.[halfCols + right] ?? '.';
    }),
  );
}
