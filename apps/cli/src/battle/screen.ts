import { isAlive, tagOf, TILE_COLORS, type Battle, type Fighter, type Message, type Side } from '@campus/battle';
import { isTile, type Content } from '@campus/match3-engine';
import { style } from '../output/style';

const MARGIN = '    ';
const MIN_LANE_WIDTH = 21;
const SHAPES = { red: '▲', green: '●', blue: '◆' };

const TONE_STYLES = {
  move: String,
  player: style.cyan,
  computer: style.yellow,
  miss: style.dim,
  death: style.red,
  news: style.bold,
};

export const messageText = ({ text, tone }: Message): string => `${TONE_STYLES[tone](text)}\n`;

const centred = (text: string, width: number): string => text.padStart((width + text.length) >> 1).padEnd(width);

const short = (value: number): string => String(Number(value.toFixed(1)));

function cardLines(side: Side, fighter: Fighter, lane: number): string[] {
  const { name, style: family, element, strength, agility, health } = fighter.unit;
  const filled = Math.ceil((8 * fighter.health) / health);
  return [
    `${tagOf(side, lane)} ${name}`,
    `${family} ${element}`,
    `str ${short(strength)} agi ${short(agility)}`,
    isAlive(fighter) ? `${'█'.repeat(filled).padEnd(8, '░')} ${short(fighter.health)}/${short(health)}` : 'fallen',
  ];
}

/** The battle as it stands, with each unit over its own columns. */
export function screenText({ teams, puzzle: { board }, rules, wave }: Battle): string {
  const cellWidth = Math.max(3, Math.ceil(MIN_LANE_WIDTH / rules.laneWidth));
  const lanes = (parts: readonly string[]): string => parts.join(style.dim('│')).trimEnd();
  const byLane = (cells: readonly string[]): string =>
    lanes(teams.player.map((_, lane) => cells.slice(lane * rules.laneWidth, (lane + 1) * rules.laneWidth).join('')));

  const team = (side: Side): string[] => {
    const cards = teams[side].map((fighter, lane) => {
      const paint = isAlive(fighter) ? style[fighter.unit.color] : style.dim;
      return cardLines(side, fighter, lane).map((line) => paint(centred(line, cellWidth * rules.laneWidth)));
    });
    return cards[0]!.map((_, i) => MARGIN + lanes(cards.map((card) => card[i]!)));
  };
  const tile = (content: Content): string => {
    const letter = isTile(content) ? content.color! : ' ';
    const color = TILE_COLORS[letter]!;
    return style[color](centred(`${SHAPES[color]} ${letter}`, cellWidth));
  };

  return [
    `\n${MARGIN}${style.bold(`Wave ${wave}`)}   ${style.dim('blue beats red beats green beats blue')}\n`,
    ...team('player'),
    '',
    ...team('computer'),
    '',
    MARGIN + byLane(board.grid[0]!.map((_, col) => style.dim(centred(String(col + 1), cellWidth)))),
    ...board.grid.map((line, row) => style.dim(`${row + 1}  `.padStart(MARGIN.length)) + byLane(line.map(tile))),
    '\n',
  ].join('\n');
}
