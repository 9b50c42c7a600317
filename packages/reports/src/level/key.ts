// The key to a board: ours as far as it shows them, and all that the level defines, told from the definitions.
import { listed, plural } from '@campus/input';
import {
  exitingPiecesOf,
  isTile,
  STANDARD_PIECES,
  type Attempt,
  type Drop,
  type Level,
  type PieceDefinition,
  type PieceEffect,
  type SpecialTile,
} from '@campus/match3-engine';
import {
  buriedSign,
  coveredText,
  curtainSign,
  dropSign,
  faceOf,
  groundOf,
  layersOf,
  specialsOf,
  type DrawnLayer,
} from './signs';
import { countedText, goalText, namesText, shareText } from './words';

/** `written` finds one in a level file. */
const OUR_PIECES = [
  { kind: 'crate', written: /[1-5]/, line: '▒2▒ is a crate that takes two hits' },
  { kind: 'stone', written: /%/, line: '% is a stone' },
  { kind: 'moss', written: /~/, line: '~~~ is moss' },
  { kind: 'relic', written: /\$/, line: '$ is a relic' },
];

const withoutCounts = (signs: string): string => signs.replace(/\(\d+\)/g, '');

const clauses = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join('; ');

function causesText(hitBy: readonly string[]): string {
  const colors = hitBy.filter((cause) => cause.length === 1);
  return listed([
    ...(hitBy.includes('match')
      ? ['a match beside it']
      : colors.length > 0
        ? [`a match of ${listed(colors)} beside it`]
        : []),
    ...(hitBy.includes('blast') ? ['a blast'] : []),
  ]);
}

function effectText(effect: PieceEffect): string {
  if (effect.do === 'give') return `gives ${countedText(effect.count ?? 1, effect.item)}`;
  return effect.do === 'blast' ? 'sets off a blast' : `becomes ${listed([...new Set([effect.piece].flat())])}`;
}

function pieceLine(level: Level, piece: PieceDefinition): string {
  const { name, hits = 1, hitBy = ['match', 'blast'], countdown, onHit = [], onBreak = [] } = piece;
  const onEnd = onBreak.length > 0 && `when it goes, it ${listed(onBreak.map(effectText), 'and')}`;
  if (piece.matches) {
    const face = faceOf(level, { kind: name, color: level.colors[0]!, ...(countdown && { countdown }) });
    const limit = countdown !== undefined && `the level is lost if it stays for ${plural(countdown, 'more move')}`;
    return `${face} is the ${name}: ${clauses('it matches as a tile does', limit, onEnd)}`;
  }
  const face = faceOf(level, { kind: name, color: null, ...(hits !== 'endless' && { hits }) });
  const traits = [
    piece.falls ? 'falls' : 'is fixed',
    piece.swaps && 'swaps',
    piece.exits && 'leaves at an exit',
    piece.stopsBlasts && 'stops rays',
    piece.spreads && (piece.spreads === name ? 'spreads' : `spreads ${piece.spreads}`),
  ].filter((trait) => typeof trait === 'string');
  const harm = `it takes ${hits === 'endless' ? 'endless hits' : plural(hits, 'hit')} from ${causesText(hitBy)}`;
  const isLarge = piece.size?.some((side) => side > 1);
  return `${face}${isLarge ? ' in a box' : ''} is the ${name}: ${clauses(
    `it ${listed(traits, 'and')}`,
    hitBy.length > 0 ? harm : 'nothing harms it',
    onHit.length > 0 && `each hit ${listed(onHit.map(effectText), 'and')}`,
    onEnd,
  )}`;
}

function layerLine(layer: DrawnLayer, cell: string): string {
  const { name, sign, matches = true, hitBy = ['blast'] } = layer;
  if (name === 'locks') return '[R]2 has two layers of lock';
  if (layer.spreads) return `${sign} is ${name} under ${cell}: matches and blasts on it spread it`;
  if (layer.lies === 'under') return `${sign} is a layer of ${name} under ${cell}`;
  return `${coveredText(layer, 'R', 2)} has two layers of ${name}: ${clauses(
    matches ? 'its tile can match, which takes one' : 'its tile cannot match',
    hitBy.length > 0 && `it loses one to ${causesText(hitBy)}`,
    layer.falls && 'it falls with its piece',
  )}`;
}

const flightText = (seeks: number): string =>
  `flies to the ${seeks === 1 ? 'cell that helps' : `${seeks} cells that help`} the goals most`;

function specialLine(level: Level, { mark, name, takes, colored, match, seeks, pairs = [] }: SpecialTile): string {
  const hasColor = takes !== 'color' && colored !== false;
  const traits = clauses(
    takes !== 'color' && !hasColor && 'it has no colour, and goes off when it is swapped',
    match?.shapes?.includes('square') && 'a 2 × 2 square of one colour is a match, and leaves it',
    seeks !== undefined && `it ${flightText(seeks)}`,
    ...pairs.map((pair) => pair.seeks !== undefined && `with the ${listed(pair.with)}, it ${flightText(pair.seeks)}`),
  );
  return `${hasColor ? level.colors[0]! : ''}${mark} is the ${name}${traits && `: ${traits}`}`;
}

function specialLines(level: Level): string[] {
  if (level.specials === false && !level.starters?.length && !level.finale?.length) return [];
  if (typeof level.specials === 'boolean') {
    return ['- and | after a letter make a blaster, * a bomb, and @ is a colour bomb'];
  }
  return specialsOf(level).map((special) => specialLine(level, special));
}

/** Those on the board, and those that may yet drop in or come out from behind a curtain. */
function ourPieceLines({ level, board }: Attempt): string[] {
  const { tiles, curtains = [], drops = [] } = level;
  const kinds = board.grid.flat().flatMap((content) => (isTile(content) ? content.kind : []));
  const coming = withoutCounts([...(curtains.length > 0 ? tiles : []), ...drops.map(({ piece }) => piece)].join(''));
  return OUR_PIECES.filter(({ kind, written }) => kinds.includes(kind) || written.test(coming)).map(({ line }) => line);
}

/** Those on the board, and the covers that a curtain may hide. */
function layersToTell(attempt: Attempt): DrawnLayer[] {
  const { locks, layerMaps, curtains = [] } = attempt.level;
  const drawn: Readonly<Record<string, readonly string[] | undefined>> = { locks, ...layerMaps };
  return layersOf(attempt).filter(
    ({ name, counts }) => counts.flat().some(Boolean) || (curtains.length > 0 && /\d/.test(String(drawn[name]))),
  );
}

function dropLine(level: Level, drop: Drop): string {
  const { piece, chance = 0, least = 0, most, entries } = drop;
  const mark = withoutCounts(piece).trim().at(-1);
  const definition = [...STANDARD_PIECES, ...level.pieces, ...specialsOf(level)].find((each) => each.mark === mark);
  const where = entries ? `at ${dropSign(level, drop)}` : 'wherever tiles enter';
  return `The ${definition?.name ?? `tile ${piece}`} drops in ${where}: ${clauses(
    chance > 0 && `it takes the place of ${shareText(chance)} of new tiles`,
    least > 0 && `it comes for certain while the board has ${least === 1 ? 'none' : `fewer than ${least}`}`,
    most !== undefined && `it stops at ${most} on the board`,
  )}`;
}

/** What is built into the board. */
function groundLines(attempt: Attempt, cell: string): (string | false)[] {
  const { level } = attempt;
  const { buried, portals, walls = [], belts = [], drops = [], curtains = [] } = level;
  const ground = groundOf(attempt).flat().join('');
  const jump = /↷(\d+),(\d+)/.exec(ground);
  return [
    ...new Set(buried.map(({ name }) => `${buriedSign(level, name)} is the buried ${name}: clear the layers on it`)),
    ground.includes('⌂') &&
      `⌂ marks an exit for ${listed(
        exitingPiecesOf(level).map((name) => (name === 'relic' ? 'relics' : `the ${name}`)),
        'and',
      )}`,
    portals.length > 0 && 'a» is a portal to »a',
    /[↓↑←→]/.test(ground) && `an arrow is the way that ${cell} flows`,
    walls.length > 0 && '┃ and ━ are walls: nothing swaps, falls, spreads or is hit by a match across one',
    belts.length > 0 &&
      clauses(
        `⇒ is a belt: after each move, it carries what ${cell} holds that way`,
        jump !== null && `${jump[0]} carries it to row ${jump[1]!}, column ${jump[2]!}`,
      ),
    ...drops.map((drop) => dropLine(level, drop)),
    ...curtains.map(({ opens }, i) => `${curtainSign(level, i)} is a curtain. To open it: ${goalText(opens)}`),
  ];
}

/** `cell` is what to call the cell that a mark belongs to, which depends on where the marks are drawn. */
export function keyLines(attempt: Attempt, cell: string): string[] {
  const { level } = attempt;
  const { starters = [], finale = [] } = level;
  return [
    `Tiles fall ${level.gravity}`,
    ...specialLines(level),
    ...layersToTell(attempt).map((layer) => layerLine(layer, cell)),
    ...ourPieceLines(attempt),
    ...level.pieces.map((piece) => pieceLine(level, piece)),
    ...groundLines(attempt, cell),
    starters.length > 0 && `The board starts with ${namesText(starters)}, on random cells`,
    finale.length > 0 &&
      `A win ends in a finale: the special tiles go off, and then each move left sets off a new ${listed([...new Set(finale)])}`,
  ].filter((line) => line !== false);
}
