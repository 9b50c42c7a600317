// The help on what a level defines, put into words from its definitions.
import { grouped, plural } from '@campus/input';
import type {
  Curtain,
  Goal,
  LayerDefinition,
  Level,
  PieceDefinition,
  PieceEffect,
  SpecialTile,
} from '@campus/match3-engine';
import { labelOf, ownSpecialsOf } from '../../board/look';
import { capitalized, colorName, listText, lookOf, lookOfName, placeText, subjectOf } from '../words';
import type { Lesson } from './lessons';

type Sentences = (string | false | undefined)[];

const ANY = new Intl.ListFormat('en-GB', { type: 'disjunction' });

const causeText = (cause: string): string =>
  cause === 'blast' ? 'a blast' : `a match ${cause === 'match' ? '' : `of ${colorName(cause)} `}beside it`;

function effectText(effect: PieceEffect): string {
  if (effect.do === 'give') return `gives ${effect.count ?? 1} × ${labelOf(effect.item)}`;
  return effect.do === 'blast' ? 'sets off a blast' : 'leaves another piece';
}

function pieceSentences(piece: PieceDefinition): Sentences {
  const { falls, swaps, hits = 1, hitBy = ['match', 'blast'], countdown, onHit = [], onBreak = [] } = piece;
  const ending = onBreak.length > 0 && `When it goes, it ${listText(onBreak.map(effectText))}.`;
  if (piece.matches) {
    const threat = 'Its number counts down with each move, and at 0 the level is lost.';
    return ['It matches as any gem of its colour does.', countdown !== undefined && threat, ending];
  }
  const toughness = hits === 'endless' ? 'never breaks' : `takes ${plural(hits, 'hit')}`;
  return [
    `It ${falls ? 'falls' : 'does not fall'}, and ${swaps ? 'can' : 'cannot'} be swapped.`,
    hitBy.length > 0 ? `It is hit by ${ANY.format(hitBy.map(causeText))}, and ${toughness}.` : 'Nothing harms it.',
    onHit.length > 0 && `Each hit ${listText(onHit.map(effectText))}.`,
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

const SHAPES = { line: 'a line', L: 'an L', T: 'a T', cross: 'a cross', square: 'a square', other: 'a larger figure' };

function matchText({ tiles, run, along, shapes }: NonNullable<SpecialTile['match']>): string {
  const parts = [
    'A match',
    (tiles ?? !(run ?? shapes)) && `of ${tiles ?? 4} or more`,
    (run ?? along) && `with ${run ? `${run} in ` : 'its line along '}a ${along ?? 'line'}`,
    shapes && `in the shape of ${ANY.format(shapes.map((shape) => SHAPES[shape]))}`,
  ];
  return `${parts.filter(Boolean).join(' ')} leaves one.`;
}

function takesText({ takes }: SpecialTile): string | false {
  if (takes === 'color') return 'It takes every gem of one colour.';
  const signs = takes.join('');
  if (signs === '+x+') return `It sweeps its ${takes.length === 1 ? 'row' : 'column'}.`;
  const [cells, rays] = [signs.replace(/[^x]/g, '').length, signs.replace(/[^+]/g, '').length];
  const parts = [
    ...(cells > 1 ? [`takes ${cells} cells where it lies`] : []),
    ...(rays > 0 ? [`sends out ${plural(rays, 'ray')}`] : []),
  ];
  return parts.length > 0 && `It ${listText(parts)}.`;
}

function specialSentences(special: SpecialTile): Sentences {
  const { match, colored, seeks = 0 } = special;
  return [
    match && matchText(match),
    colored === false && 'It has no colour: swap it with a neighbour to set it off.',
    takesText(special),
    seeks > 0 && `It flies to the ${seeks > 1 ? `${seeks} cells that help` : 'cell that helps'} your goals most.`,
    seeks > 0 && 'Swapped with another special gem, it may carry that blast there.',
  ];
}

function goalText(goal: Goal): string {
  if ('score' in goal) return `have ${plural(goal.score, 'point')}`;
  if ('cover' in goal) return `have spread ${labelOf(goal.cover)} over all that you can see`;
  const { name } = subjectOf(goal);
  return 'clear' in goal
    ? `have cleared all ${name} that you can see`
    : `have collected ${grouped(goal.count)} × ${name}`;
}

const curtainLesson = (level: Level, curtain: Curtain): Lesson => ({
  title: `The curtain at ${placeText(curtain)}`,
  text: `It keeps its cells out of play, and opens once you ${goalText(curtain.opens)}.`,
  picture: subjectOf(curtain.opens, level).look ?? lookOf('plain', 'Y'),
});

export function ownLessonsIn(level: Level): Lesson[] {
  const lesson = (name: string, sentences: Sentences): Lesson => ({
    title: capitalized(labelOf(name)),
    text: sentences.filter(Boolean).join(' '),
    picture: lookOfName(level, name),
  });
  return [
    ...(level.curtains ?? []).map((curtain) => curtainLesson(level, curtain)),
    ...ownSpecialsOf(level).map((special) => lesson(special.name, specialSentences(special))),
    ...level.pieces.map((piece) => lesson(piece.name, pieceSentences(piece))),
    ...level.layers.map((layer) => lesson(layer.name, layerSentences(layer))),
    ...[...new Set(level.buried.map(({ name }) => name))].map((name) =>
      lesson(name, ['It is buried in a dashed frame. Wipe away the layers there to dig it up.']),
    ),
  ];
}
