import { grouped, plural } from '@campus/input';
import { formatLayers, isTile, pathsOf, type Attempt, type Cell, type Level } from '@campus/match3-engine';
import { goalText } from '@campus/reports';
import { centred } from '../output/figures';
import { style, unstyled } from '../output/style';

const MARGIN = 4;
const CELL_WIDTH = 6;

const PAINTS: Readonly<Record<string, (text: string) => string>> = {
  R: style.red,
  G: style.green,
  B: style.blue,
  Y: style.yellow,
  P: style.magenta,
  O: style.cyan,
};
const ARROWS = { down: '↓', up: '↑', left: '←', right: '→' };

/** The key to a board, as tests of what it shows and their explanations. */
const KEY: readonly (readonly [RegExp, string])[] = [
  [/\[/, '[R]2 has two layers of lock'],
  [/░/, '░ is a layer of jelly under the cell above'],
  [/▒/, '▒2▒ is a crate that takes two hits'],
  [/%/, '% is a stone'],
  [/~/, '~~~ is moss'],
  [/\$/, '$ is a relic'],
  [/⌂/, '⌂ marks an exit for relics'],
  [/»/, 'a» is a portal to »a'],
  [/[↓↑←→]/, 'an arrow is the way that the cell above flows'],
];

function pieceText(attempt: Attempt, symbol: string, { row, col }: Cell): string {
  const content = attempt.board.grid[row]![col]!;
  if (!isTile(content)) return style.dim(centred(content ? '' : '·', CELL_WIDTH));
  const locks = attempt.locks[row]![col]!;
  const face = content.kind === 'crate' ? `▒${symbol}▒` : content.kind === 'moss' ? '~~~' : symbol;
  const text = centred(locks > 0 ? `[${face}]${locks > 1 ? locks : ''}` : face, CELL_WIDTH);
  const painted = (PAINTS[content.color ?? ''] ?? String)(text);
  return content.kind === 'plain' ? painted : style.bold(painted);
}

/** What belongs to each cell and not to its piece. */
function groundOf({ level, jelly }: Attempt): string[][] {
  const marks = jelly.map((line) => line.map((layers) => '░'.repeat(layers)));
  const add = ({ row, col }: Cell, mark: string): string => (marks[row]![col]! += mark);
  for (const { cells, hasExit } of pathsOf(level)) {
    for (const cell of cells) if (cell.flow !== level.gravity) add(cell, ARROWS[cell.flow]);
    if (hasExit && hasRelics(level)) add(cells.at(-1)!, '⌂');
  }
  level.portals.forEach(({ from, to }, i) => {
    const label = (i + 10).toString(36);
    add(from, `${label}»`);
    add(to, `»${label}`);
  });
  return marks;
}

const hasRelics = ({ relics, tiles, queues }: Level): boolean =>
  relics !== undefined || [...tiles, ...queues.map((queue) => queue.tiles)].join('').includes('$');

/** A symbol for each cell: one sign, and one more for a coloured special tile. */
function symbolsOf(attempt: Attempt): string[][] {
  return formatLayers(attempt).tiles.map((line, row) => {
    const signs = [...line];
    return attempt.board.grid[row]!.map((content) =>
      signs.splice(0, isTile(content) && content.color !== null && content.kind !== 'plain' ? 2 : 1).join(''),
    );
  });
}

function boardLines(attempt: Attempt): string[] {
  const ground = groundOf(attempt);
  const hasGround = ground.flat().join('') !== '' || attempt.level.jelly !== undefined;
  const lineOf = (label: string, cells: readonly string[]): string =>
    (style.dim(label.padStart(MARGIN - 1).padEnd(MARGIN)) + cells.join('')).trimEnd();
  return [
    lineOf(
      '',
      ground[0]!.map((_, col) => style.dim(centred(String(col + 1), CELL_WIDTH))),
    ),
    ...symbolsOf(attempt).flatMap((symbols, row) => [
      lineOf(
        String(row + 1),
        symbols.map((symbol, col) => pieceText(attempt, symbol, { row, col })),
      ),
      ...(hasGround
        ? [
            lineOf(
              '',
              ground[row]!.map((marks) => centred(marks, CELL_WIDTH)),
            ),
          ]
        : []),
    ]),
  ];
}

export function screenText(attempt: Attempt): string {
  const { movesLeft, score, goals, boosters } = attempt;
  const stock = Object.entries(boosters).flatMap(([name, count]: [string, number]) =>
    count > 0 ? [plural(count, name === 'swap' ? 'free swap' : name)] : [],
  );
  const heading = [style.bold(`${plural(movesLeft, 'move')} left`), `score ${grouped(score)}`, ...stock].join('   ');
  const progress = goals.map(
    (goal) => `${goalText(goal)}: ${goal.left === 0 ? style.green('done') : `${grouped(goal.left)} left`}`,
  );
  return ['', heading, ...progress, '', ...boardLines(attempt), '', ''].join('\n');
}

/** Explains what this level's board shows. */
export function keyText(attempt: Attempt): string {
  const { level } = attempt;
  const board = unstyled(boardLines(attempt).join(''));
  const standard = '- and | after a letter make a blaster, * a bomb, and @ is a colour bomb';
  const own =
    typeof level.specials === 'object'
      ? level.specials.flatMap((tile) => (typeof tile === 'string' ? [] : [`${tile.mark} makes a ${tile.name}`]))
      : [];
  return [
    `Tiles fall ${level.gravity}`,
    ...(level.specials ? [standard, ...own] : []),
    ...KEY.filter(([sign]) => sign.test(board)).map(([, meaning]) => meaning),
  ]
    .map((line) => `  ${line}\n`)
    .join('');
}
