import {
  aimOf,
  CONDITIONS,
  isAlive,
  isEndless,
  isReady,
  kindOf,
  laneWidthOf,
  markedLane,
  REALM_RULES,
  tagOf,
  TILE_COLORS,
  type Battle,
  type Color,
  type Encounter,
  type Fighter,
  type Message,
  type Side,
} from '@campus/battle';
import { isTile, type Content, type TileKind } from '@campus/match3-engine';
import { centred } from '../output/figures';
import { style } from '../output/style';

const MARGIN = '    ';
const MIN_LANE_WIDTH = 21;

const COLORS: Record<Color, { shape: string; paint: (text: string) => string }> = {
  red: { shape: '▲', paint: style.red },
  green: { shape: '●', paint: style.green },
  blue: { shape: '◆', paint: style.blue },
  yellow: { shape: '★', paint: style.yellow },
  purple: { shape: '■', paint: style.magenta },
  white: { shape: '○', paint: String },
};

/** What stands in place of a colour's shape. */
const KIND_MARKS: Record<TileKind, string | null> = {
  plain: null,
  'row-blaster': '-',
  'column-blaster': '|',
  bomb: '*',
  'color-bomb': '(@)',
  stone: '▒▒▒',
};

export const SPECIALS_KEY = '- and | are blasters, * is a bomb and (@) a colour bomb.';
export const STONES_KEY = '▒▒▒ is a stone, and a gap is a hole.';

const TONE_STYLES = {
  move: String,
  player: style.cyan,
  computer: style.yellow,
  miss: style.dim,
  death: style.red,
  news: style.bold,
};

export const messageText = ({ text, tone }: Message): string => `${TONE_STYLES[tone](text)}\n`;

const short = (value: number): string => String(Number(value.toFixed(1)));

function cardLines(side: Side, fighter: Fighter): string[] {
  const { unit, lane, health, mana, conditions, warning } = fighter;
  const lines = [
    `${tagOf(side, lane)} ${unit.name}`,
    `${unit.isBoss ? 'boss, ' : ''}${kindOf(unit)}`,
    `str ${short(unit.strength)} agi ${short(unit.agility)}`,
  ];
  if (!isAlive(fighter)) return [...lines, 'fallen'];
  lines.push(
    `${'█'.repeat(Math.ceil((8 * health) / unit.health)).padEnd(8, '░')} ${short(health)}/${short(unit.health)}`,
  );
  if (unit.ability) {
    const charge =
      side === 'player' && isReady(fighter) ? `READY: use ${lane + 1}` : `mana ${mana}/${unit.ability.mana}`;
    lines.push(unit.ability.name, warning === null ? charge : `NEXT MOVE: on ${tagOf(aimOf(fighter), warning)}`);
  }
  return [...lines, ...conditions.map(({ kind, amount }) => `${CONDITIONS[kind].label} ${amount}`)];
}

function tileText(content: Content, width: number): string {
  if (!isTile(content)) return centred('', width);
  const mark = KIND_MARKS[content.kind];
  if (content.color === null) return centred(mark!, width);
  const { shape, paint } = COLORS[TILE_COLORS[content.color]!];
  const text = paint(centred(`${mark ?? shape} ${content.color}`, width));
  return mark ? style.bold(text) : text;
}

/** `blue beats red beats green beats blue`: each pair with a factor above 1, chained where they follow on. */
function chartText({ elements }: Encounter): string {
  const pairs = elements.flatMap(({ color, deals }) =>
    elements.filter(({ name }) => deals[name]! > 1).map((beaten) => [color, beaten.color] as const),
  );
  return pairs
    .map(([color, beaten], i) => `${pairs[i - 1]?.[1] === color ? '' : `${i > 0 ? '; ' : ''}${color}`} beats ${beaten}`)
    .join('');
}

function headingOf(battle: Battle): string {
  const { encounter, wave, figures } = battle;
  const lane = markedLane(battle);
  const notes = [
    encounter.par === null ? '' : `move ${figures.playerMoves + 1}, par ${encounter.par}`,
    lane === null ? '' : `${REALM_RULES[encounter.realmRule!].name} in lane ${lane + 1}`,
    style.dim(chartText(encounter)),
  ];
  const title = `Wave ${wave}${isEndless(encounter) ? '' : ` of ${encounter.waves.length}`}`;
  return [style.bold(title), ...notes.filter(Boolean)].join('   ');
}

/** The battle as it stands, with each unit over its own columns. */
export function screenText(battle: Battle): string {
  const { teams, puzzle, encounter } = battle;
  const { grid } = puzzle.board;
  const laneWidth = laneWidthOf(encounter);
  const cellWidth = Math.max(3, Math.ceil(MIN_LANE_WIDTH / laneWidth));
  const lanes = (parts: readonly string[]): string => parts.join(style.dim('│')).trimEnd();
  const byLane = (cells: readonly string[]): string =>
    lanes(teams.player.map((_, lane) => cells.slice(lane * laneWidth, (lane + 1) * laneWidth).join('')));

  const team = (side: Side): string[] => {
    const cards = teams[side].map((fighter) => ({
      lines: cardLines(side, fighter),
      paint: isAlive(fighter) ? COLORS[fighter.unit.color].paint : style.dim,
    }));
    return Array.from(
      { length: Math.max(...cards.map(({ lines }) => lines.length)) },
      (_, i) => MARGIN + lanes(cards.map(({ lines, paint }) => paint(centred(lines[i] ?? '', cellWidth * laneWidth)))),
    );
  };

  return [
    `\n${MARGIN}${headingOf(battle)}\n`,
    ...team('player'),
    '',
    ...team('computer'),
    '',
    MARGIN + byLane(grid[0]!.map((_, col) => style.dim(centred(String(col + 1), cellWidth)))),
    ...grid.map(
      (line, row) =>
        style.dim(`${row + 1}  `.padStart(MARGIN.length)) +
        byLane(line.map((content) => tileText(content as Content, cellWidth))),
    ),
    '\n',
  ].join('\n');
}
