// The help on what a level defines, put into words from its definitions.
import { plural } from '@campus/input';
import type { LayerDefinition, Level, PieceDefinition, PieceEffect } from '@campus/match3-engine';
import { labelOf } from '../../board/look';
import { capitalized, colorName, lookOfName } from '../words';
import type { Lesson } from './lessons';

type Sentences = (string | false | undefined)[];

const [ALL, ANY] = [new Intl.ListFormat('en-GB'), new Intl.ListFormat('en-GB', { type: 'disjunction' })];

const causeText = (cause: string): string =>
  cause === 'blast' ? 'a blast' : `a match ${cause === 'match' ? '' : `of ${colorName(cause)} `}beside it`;

function effectText(effect: PieceEffect): string {
  if (effect.do === 'give') return `gives ${effect.count ?? 1} × ${labelOf(effect.item)}`;
  return effect.do === 'blast' ? 'sets off a blast' : 'leaves another piece';
}

function pieceSentences(piece: PieceDefinition): Sentences {
  const { falls, swaps, hits = 1, hitBy = ['match', 'blast'], countdown, onHit = [], onBreak = [] } = piece;
  const ending = onBreak.length > 0 && `When it goes, it ${ALL.format(onBreak.map(effectText))}.`;
  if (piece.matches) {
    const threat = 'Its number counts down with each move, and at 0 the level is lost.';
    return ['It matches as any gem of its colour does.', countdown !== undefined && threat, ending];
  }
  const toughness = hits === 'endless' ? 'never breaks' : `takes ${plural(hits, 'hit')}`;
  return [
    `It ${falls ? 'falls' : 'does not fall'}, and ${swaps ? 'can' : 'cannot'} be swapped.`,
    hitBy.length > 0 ? `It is hit by ${ANY.format(hitBy.map(causeText))}, and ${toughness}.` : 'Nothing harms it.',
    onHit.length > 0 && `Each hit ${ALL.format(onHit.map(effectText))}.`,
    ending,
    piece.exits && 'It leaves at a green exit.',
    piece.stopsBlasts && 'It stops the rays of blasts.',
    piece.spreads && `After a move that breaks no ${labelOf(piece.spreads)}, it grows one over a gem.`,
  ];
}

function layerSentences({ lies, matches = true, hitBy = ['blast'], falls, spreads }: LayerDefinition): Sentences {
  if (spreads) return ['It spreads to the gems of a match that lies partly on it, and of a blast that starts on it.'];
  if (lies === 'under') return ['It loses a layer with each gem that goes from it, unless another lies on top.'];
  const causes = [...(matches ? ['a match through it'] : []), ...hitBy.map(causeText)];
  return [
    `What it covers does not ${ANY.format(['swap', ...(matches ? [] : ['match']), ...(falls ? [] : ['fall'])])}.`,
    causes.length > 0 ? `It loses a layer to ${ANY.format(causes)}.` : 'Nothing removes it.',
  ];
}

export function ownLessonsIn(level: Level): Lesson[] {
  const lesson = (name: string, sentences: Sentences): Lesson => ({
    title: capitalized(labelOf(name)),
    text: sentences.filter(Boolean).join(' '),
    picture: lookOfName(level, name),
  });
  return [
    ...level.pieces.map((piece) => lesson(piece.name, pieceSentences(piece))),
    ...level.layers.map((layer) => lesson(layer.name, layerSentences(layer))),
    ...[...new Set(level.buried.map(({ name }) => name))].map((name) =>
      lesson(name, ['It is buried in a dashed frame. Wipe away the layers there to dig it up.']),
    ),
  ];
}
