// What a generated level can be about. It has two or three of these.
import { PLURALS, STANDARD_LAYERS, STANDARD_PIECES } from '../definitions';
import type { Shared } from '../pack/pack';
import { drawBelt, drawBuried, drawColors, drawCurtain, drawDrops, drawWalls } from './board-ideas';
import type { Dice } from './dice';
import type { Sketch } from './sketch';
import { planForLayer, planForPiece } from './thing-ideas';

/** A level has one idea of a slot at most, and they are drawn in this order. */
const SLOTS = ['heap', 'top', 'few', 'belt', 'cover', 'ground', 'walls', 'curtain', 'colors'] as const;

export interface Idea {
  readonly name: string;
  readonly slot: (typeof SLOTS)[number];
  readonly givesGoal: boolean;
  /** Returns whether it found room. */
  readonly draw: (sketch: Sketch) => boolean;
}

/** The generator's own mechanics. It also takes the name of any piece or layer that it is given. */
export const MECHANICS = [
  'jelly',
  'locks',
  'crates',
  'stones',
  'moss',
  'relics',
  'colors',
  'buried',
  'drops',
  'walls',
  'belts',
  'curtains',
] as const;

/** For a level's name. */
const WORDS: Readonly<Record<string, readonly string[]>> = {
  jelly: ['Sticky', 'Glazed', 'Syrupy'],
  locks: ['Locked', 'Chained', 'Bolted'],
  crates: ['Boarded', 'Timber', 'Crowded'],
  stones: ['Stony', 'Gravel', 'Rubble'],
  moss: ['Mossy', 'Overgrown', 'Wild'],
  relics: ['Golden', 'Royal', 'Treasure'],
  colors: ['Painted', 'Bright', 'Gaudy'],
  buried: ['Ancient', 'Sunken', 'Forgotten'],
  drops: ['Crumbling', 'Stormy', 'Hail'],
  walls: ['Walled', 'Divided', 'Fenced'],
  belts: ['Turning', 'Restless', 'Clockwork'],
  curtains: ['Veiled', 'Secret', 'Hidden'],
};

export const wordFor = ({ name }: Idea, dice: Dice): string =>
  Object.hasOwn(WORDS, name)
    ? dice.pick(WORDS[name]!)
    : name.replace(/(^|-)(.)/g, (_, dash: string, first: string) => `${dash && ' '}${first.toUpperCase()}`);

export const colorsIdea = (): Idea => ({ name: 'colors', slot: 'colors', givesGoal: true, draw: drawColors });

export const ownIdeas = ({ pieces = [], layers = [] }: Shared): Idea[] => [
  ...pieces.map((piece) => ({ name: piece.name, ...planForPiece(piece, piece.name) })),
  ...layers.map((layer) => ({ name: layer.name, ...planForLayer(layer) })),
];

export const standardIdeas = (): Idea[] => [
  ...ownIdeas({ layers: STANDARD_LAYERS }),
  ...Object.entries(PLURALS).map(([name, single]) => ({
    name,
    ...planForPiece(
      STANDARD_PIECES.find((piece) => piece.name === single)!,
      name,
    ),
  })),
  colorsIdea(),
  { name: 'buried', slot: 'ground', givesGoal: true, draw: drawBuried },
  { name: 'drops', slot: 'heap', givesGoal: true, draw: drawDrops },
  { name: 'walls', slot: 'walls', givesGoal: false, draw: drawWalls },
  { name: 'belts', slot: 'belt', givesGoal: false, draw: drawBelt },
  { name: 'curtains', slot: 'curtain', givesGoal: false, draw: drawCurtain },
];

/** The leading idea and one or two others, in the order of drawing. Where none gives a goal, colours are collected. */
export function combine(lead: Idea, pool: readonly Idea[], count: number, dice: Dice): Idea[] {
  const chosen = [lead];
  for (const idea of dice.shuffled(pool)) {
    const isNeeded = idea.givesGoal || chosen.every(({ givesGoal }) => givesGoal);
    if (chosen.length < count && isNeeded && chosen.every(({ slot }) => slot !== idea.slot)) chosen.push(idea);
  }
  if (!chosen.some(({ givesGoal }) => givesGoal)) chosen.push(colorsIdea());
  return chosen.sort((a, b) => SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot));
}
