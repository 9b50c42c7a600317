// The key to a board: ours as far as it shows them, and all that the level defines, told from the definitions.
import { listed, plural } from '@campus/input';
import { isTile, type Attempt, type Level, type PieceDefinition, type PieceEffect } from '@campus/match3-engine';
import { countedText } from '@campus/reports';
import { groundOf } from './screen';
import { buriedSign, coveredText, exitingIn, faceOf, layersOf, specialsOf, type DrawnLayer } from './signs';

/** Takes as many words as fit on a line. */
const LINE = /\S.{0,75}(?= |$)|\S+/g;

const OUR_PIECES = {
  crate: '▒2▒ is a crate that takes two hits',
  stone: '% is a stone',
  moss: '~~~ is moss',
  relic: '$ is a relic',
};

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
  const habits = [
    piece.falls ? 'falls' : 'is fixed',
    piece.swaps && 'swaps',
    piece.exits && 'leaves at an exit',
    piece.stopsBlasts && 'stops rays',
    piece.spreads && (piece.spreads === name ? 'spreads' : `spreads ${piece.spreads}`),
  ].filter((habit) => typeof habit === 'string');
  const harm = `it takes ${hits === 'endless' ? 'endless hits' : plural(hits, 'hit')} from ${causesText(hitBy)}`;
  const isLarge = piece.size?.some((side) => side > 1);
  return `${face}${isLarge ? ' in a box' : ''} is the ${name}: ${clauses(
    `it ${listed(habits, 'and')}`,
    hitBy.length > 0 ? harm : 'nothing harms it',
    onHit.length > 0 && `each hit ${listed(onHit.map(effectText), 'and')}`,
    onEnd,
  )}`;
}

function layerLine(layer: DrawnLayer): string {
  const { name, sign, matches = true, hitBy = ['blast'] } = layer;
  if (name === 'locks') return '[R]2 has two layers of lock';
  if (layer.spreads) return `${sign} is ${name} under the cell above: matches and blasts on it spread it`;
  if (layer.lies === 'under') return `${sign} is a layer of ${name} under the cell above`;
  return `${coveredText(layer, 'R', 2)} has two layers of ${name}: ${clauses(
    matches ? 'its tile can match, which takes one' : 'its tile cannot match',
    hitBy.length > 0 && `it loses one to ${causesText(hitBy)}`,
    layer.falls && 'it falls with its piece',
  )}`;
}

function specialLines(level: Level): string[] {
  if (level.specials === false) return [];
  if (level.specials === true) return ['- and | after a letter make a blaster, * a bomb, and @ is a colour bomb'];
  return specialsOf(level).map(
    ({ mark, name, takes }) => `${takes === 'color' ? '' : level.colors[0]!}${mark} is the ${name}`,
  );
}

export function keyText(attempt: Attempt): string {
  const { level, board } = attempt;
  const kinds = board.grid.flat().flatMap((content) => (isTile(content) ? content.kind : []));
  const ground = groundOf(attempt).flat().join('');
  const layers = layersOf(attempt).filter(({ counts }) => counts.flat().some(Boolean));
  return [
    `Tiles fall ${level.gravity}`,
    ...specialLines(level),
    ...layers.map(layerLine),
    ...Object.entries(OUR_PIECES).flatMap(([kind, line]) => (kinds.includes(kind) ? line : [])),
    ...level.pieces.map((piece) => pieceLine(level, piece)),
    ...new Set(
      level.buried.map(({ name }) => `${buriedSign(level, name)} is the buried ${name}: clear the layers on it`),
    ),
    ...(ground.includes('⌂') ? [`⌂ marks an exit for ${listed(exitingIn(level), 'and')}`] : []),
    ...(level.portals.length > 0 ? ['a» is a portal to »a'] : []),
    ...(/[↓↑←→]/.test(ground) ? ['an arrow is the way that the cell above flows'] : []),
  ]
    .map((line) => `  ${line.match(LINE)!.join('\n      ')}\n`)
    .join('');
}
