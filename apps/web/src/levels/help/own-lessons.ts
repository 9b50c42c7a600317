// The help on what a level defines, put into words from its definitions.
import { listed, plural } from '@campus/input';
import type { LayerDefinition, PieceDefinition, PieceEffect } from '@campus/match3-engine';
import { labelOf, legend } from '../things';
import { nameOfSign, type Lesson, type LevelContents } from './contents';
import { anyOf, areaText, goalText, joined, oneOf, subjectOf, type Sentences } from './phrases';
import { isOwnSpecial, specialText } from './special-lessons';

/** A blast is named only where there can be one. */
function causesOf({ level, hasBlasts }: LevelContents, hitBy: readonly string[]): string[] {
  const colors = hitBy.filter((cause) => cause.length === 1).map((letter) => legend.name(letter));
  const isAny = hitBy.includes('match');
  return [
    (isAny || colors.length > 0) && `a match ${isAny ? '' : `of ${listed(colors)} `}beside it`,
    hitBy.includes('blast') && (hasBlasts ? 'a blast' : level.boosters.hammer > 0 && 'the hammer'),
  ].filter((cause) => cause !== false);
}

function effectText(contents: LevelContents, effect: PieceEffect): string {
  if (effect.do === 'give') return `gives ${effect.count ?? 1} × ${legend.name(effect.item)}`;
  if (effect.do === 'blast') return `blasts ${areaText(effect.takes)}`;
  return `leaves ${anyOf([effect.piece].flat().map((sign) => nameOfSign(contents, sign)))}`;
}

function toughnessOf({ signs }: LevelContents, { mark, hits = 1, size = [] }: PieceDefinition): string {
  const count = signs.includes(`${mark}(`)
    ? 'as many hits as its number shows'
    : hits !== 'endless' && plural(hits, 'hit');
  if (!count) return 'never breaks';
  return `takes ${count}${size.some((side) => side > 1) ? ', one for each of its cells that is struck' : ''}`;
}

function pieceSentences(contents: LevelContents, piece: PieceDefinition): Sentences {
  const { falls, swaps, hitBy = ['match', 'blast'], countdown, onHit = [], onBreak = [], spreads } = piece;
  const told = (effects: readonly PieceEffect[]): string =>
    listed(
      effects.map((each) => effectText(contents, each)),
      'and',
    );
  const ending = onBreak.length > 0 && `When it goes, it ${told(onBreak)}.`;
  if (piece.matches) {
    const threat = 'Its number counts down with each move, and at 0 the level is lost.';
    return ['It matches as any gem of its colour does.', countdown !== undefined && threat, ending];
  }
  const causes = piece.hits === 'endless' && onHit.length === 0 ? [] : causesOf(contents, hitBy);
  return [
    `It ${falls ? 'falls' : 'does not fall'}, and ${swaps ? 'can' : 'cannot'} be swapped.`,
    causes.length > 0 ? `It is hit by ${listed(causes)}, and ${toughnessOf(contents, piece)}.` : 'Nothing harms it.',
    onHit.length > 0 && `Each hit ${told(onHit)}.`,
    ending,
    piece.exits && 'It leaves at a green exit.',
    piece.stopsBlasts && contents.hasBlasts && 'It stops the rays of blasts.',
    spreads && `After a move that breaks no ${legend.name(spreads)}, it grows ${oneOf(spreads)} over a gem beside it.`,
  ];
}

/** From the top down. */
const groundOf = ({ layers }: LevelContents): LayerDefinition[] =>
  layers.filter(({ lies, spreads }) => lies === 'under' && !spreads);

function layerSentences(contents: LevelContents, layer: LayerDefinition): Sentences {
  const { lies, matches = true, hitBy = ['blast'], falls, spreads } = layer;
  if (spreads) {
    return [
      `It spreads to the gems of a match that lies partly on it${contents.hasBlasts ? ', and of a blast that starts on it' : ''}.`,
    ];
  }
  if (lies === 'under') {
    const ground = groundOf(contents);
    const above = ground.slice(0, ground.indexOf(layer)).map(({ name }) => legend.name(name));
    return [
      `It loses a layer with each gem that goes from it${above.length > 0 ? `, unless ${listed(above)} lies on top` : ''}.`,
    ];
  }
  const causes = [...(matches ? ['a match through it'] : []), ...causesOf(contents, hitBy)];
  return [
    `What it covers does not ${listed(['swap', ...(matches ? [] : ['match']), ...(falls ? [] : ['fall'])])}.`,
    causes.length > 0 ? `It loses a layer to ${listed(causes)}.` : 'Nothing removes it.',
  ];
}

/** One lesson for all, which names places only if they open in different ways. */
function curtainLessons({ level }: LevelContents): Lesson[] {
  const { curtains = [] } = level;
  if (!curtains[0]) return [];
  const tasks = curtains.map(({ opens }) => goalText(level, opens, ' that you can see'));
  const sentences = curtains.map((each, i) => `To open the one at ${legend.placeName(each)}, ${tasks[i]!}.`);
  const text = joined([
    'A curtain keeps its cells out of play.',
    ...(new Set(tasks).size > 1 ? sentences : [`To open it, ${tasks[0]!}.`]),
  ]);
  return [{ title: 'Curtains', text, picture: { level, name: subjectOf(curtains[0].opens) } }];
}

export function ownLessonsIn(contents: LevelContents): Lesson[] {
  const { level, pieces, specials, layers } = contents;
  const lesson = (name: string, sentences: Sentences): Lesson => ({
    title: labelOf(name),
    text: joined(sentences),
    picture: { level, name },
  });
  const isOwn = ({ name }: { name: string }): boolean =>
    [...level.pieces, ...level.layers].some((each) => each.name === name);
  const ground =
    listed(
      groundOf(contents).map(({ name }) => legend.name(name)),
      'and',
    ) || 'gems';
  return [
    ...pieces.filter(isOwn).map((piece) => lesson(piece.name, pieceSentences(contents, piece))),
    ...layers.filter(isOwn).map((layer) => lesson(layer.name, layerSentences(contents, layer))),
    ...[...new Set(level.buried.map(({ name }) => name))].map((name) =>
      lesson(name, [`It is buried in a dashed frame. Clear the ${ground} there to dig it up.`]),
    ),
    ...specials.filter((each) => isOwnSpecial(contents, each)).map((each) => lesson(each.name, [specialText(each)])),
    ...curtainLessons(contents),
  ];
}
