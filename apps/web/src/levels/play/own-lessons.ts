// The help on what a level defines, put into words from its definitions.
import { grouped, listed, plural } from '@campus/input';
import type {
  Curtain,
  Goal,
  LayerDefinition,
  Level,
  PieceDefinition,
  PieceEffect,
  SpecialTile,
} from '@campus/match3-engine';
import { capitalized, legend, ownSpecialsOf } from '../words';
import type { Lesson } from './lessons';

type Sentences = (string | false | undefined)[];

const causeText = (cause: string): string =>
  cause === 'blast' ? 'a blast' : `a match ${cause === 'match' ? '' : `of ${legend.name(cause)} `}beside it`;

function effectText(effect: PieceEffect): string {
  if (effect.do === 'give') return `gives ${effect.count ?? 1} × ${legend.name(effect.item)}`;
  return effect.do === 'blast' ? 'sets off a blast' : 'leaves another piece';
}

function pieceSentences(piece: PieceDefinition): Sentences {
  const { falls, swaps, hits = 1, hitBy = ['match', 'blast'], countdown, onHit = [], onBreak = [] } = piece;
  const ending = onBreak.length > 0 && `When it goes, it ${listed(onBreak.map(effectText), 'and')}.`;
  if (piece.matches) {
    const threat = 'Its number counts down with each move, and at 0 the level is lost.';
    return ['It matches as any gem of its colour does.', countdown !== undefined && threat, ending];
  }
  const toughness = hits === 'endless' ? 'never breaks' : `takes ${plural(hits, 'hit')}`;
  return [
    `It ${falls ? 'falls' : 'does not fall'}, and ${swaps ? 'can' : 'cannot'} be swapped.`,
    hitBy.length > 0 ? `It is hit by ${listed(hitBy.map(causeText))}, and ${toughness}.` : 'Nothing harms it.',
    onHit.length > 0 && `Each hit ${listed(onHit.map(effectText), 'and')}.`,
    ending,
    piece.exits && 'It leaves at a green exit.',
    piece.stopsBlasts && 'It stops the rays of blasts.',
    piece.spreads && `After a move that breaks no ${legend.name(piece.spreads)}, it grows one over a gem.`,
  ];
}

function layerSentences({ lies, matches = true, hitBy = ['blast'], falls, spreads }: LayerDefinition): Sentences {
  if (spreads) return ['It spreads to the gems of a match that lies partly on it, and of a blast that starts on it.'];
  if (lies === 'under') return ['It loses a layer with each gem that goes from it, unless another lies on top.'];
  const causes = [...(matches ? ['a match through it'] : []), ...hitBy.map(causeText)];
  return [
    `What it covers does not ${listed(['swap', ...(matches ? [] : ['match']), ...(falls ? [] : ['fall'])])}.`,
    causes.length > 0 ? `It loses a layer to ${listed(causes)}.` : 'Nothing removes it.',
  ];
}

const SHAPES = { line: 'a line', L: 'an L', T: 'a T', cross: 'a cross', square: 'a square', other: 'a larger figure' };

function matchText({ tiles, run, along, shapes }: NonNullable<SpecialTile['match']>): string {
  const parts = [
    'A match',
    (tiles ?? !(run ?? shapes)) && `of ${tiles ?? 4} or more`,
    (run ?? along) && `with ${run ? `${run} in ` : 'its line along '}a ${along ?? 'line'}`,
    shapes && `in the shape of ${listed(shapes.map((shape) => SHAPES[shape]))}`,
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
  return parts.length > 0 && `It ${listed(parts, 'and')}.`;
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
  if ('cover' in goal) return `have spread ${legend.name(goal.cover)} over all that you can see`;
  const name = legend.goalName(goal);
  return 'clear' in goal
    ? `have cleared all ${name} that you can see`
    : `have collected ${grouped(goal.count)} × ${name}`;
}

/** Points have no picture of their own, and borrow the yellow star. */
const subjectOf = (goal: Goal): string =>
  'score' in goal ? 'Y' : 'cover' in goal ? goal.cover : 'clear' in goal ? goal.clear : goal.collect;

const curtainLesson = (level: Level, curtain: Curtain): Lesson => ({
  title: `The curtain at ${legend.placeName(curtain)}`,
  text: `It keeps its cells out of play, and opens once you ${goalText(curtain.opens)}.`,
  picture: { level, name: subjectOf(curtain.opens) },
});

export function ownLessonsIn(level: Level): Lesson[] {
  const lesson = (name: string, sentences: Sentences): Lesson => ({
    title: capitalized(legend.name(name)),
    text: sentences.filter(Boolean).join(' '),
    picture: { level, name },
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
