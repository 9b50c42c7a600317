import {
  aimOf,
  conditionLabels,
  isAlive,
  isEndless,
  isReady,
  kindOf,
  laneWidthOf,
  markedLane,
  OBSTACLES,
  REALM_RULES,
  tagOf,
  type Battle,
  type Encounter,
  type Fighter,
  type Message,
  type ObstacleName,
  type ObstacleWarning,
  type Side,
} from '@campus/battle';
import { plural } from '@campus/input';
import { centred } from '../output/table';
import { style } from '../output/terminal';
import { cellText, COLORS, leastCellWidth } from './board';

const MARGIN = '    ';
const MIN_LANE_WIDTH = 21;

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
  const { unit, lane, health, mana, warning } = fighter;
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
  if (fighter.scar > 0) lines.push(`Scar ${short(fighter.scar)}`);
  return [...lines, ...conditionLabels(fighter).map(({ label }) => label)];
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
    encounter.par === null || encounter.givesStars === false
      ? ''
      : `move ${figures.playerMoves + 1}, par ${encounter.par}`,
    lane === null ? '' : `${REALM_RULES[encounter.realmRule!].name} in lane ${lane + 1}`,
    encounter.coins ? plural(battle.coins ?? 0, 'coin') : '',
    style.dim(chartText(encounter)),
  ];
  const title = `Wave ${wave}${isEndless(encounter) ? '' : ` of ${encounter.waves.length}`}`;
  return [style.bold(title), ...notes.filter(Boolean)].join('   ');
}

function warningText({ side, lane, cause, piece, cells }: ObstacleWarning): string {
  const marks = `${cause} (${tagOf(side, lane)}) marks ${plural(cells.length, 'cell')} for ${OBSTACLES[piece as ObstacleName].plural}`;
  return `! ${marks}, due after ${side === 'player' ? 'your' : "the computer's"} next move.`;
}

/** The battle as it stands, with each unit over its own columns. */
export function screenText(battle: Battle): string {
  const { teams, puzzle, encounter, omen } = battle;
  const { grid } = puzzle.board;
  const laneWidth = laneWidthOf(encounter);
  const cellWidth = Math.max(leastCellWidth(encounter), Math.ceil(MIN_LANE_WIDTH / laneWidth));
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
        byLane(line.map((_, col) => cellText(battle, { row, col }, cellWidth))),
    ),
    ...(omen ? ['', MARGIN + style.bold(warningText(omen))] : []),
    '\n',
  ].join('\n');
}
