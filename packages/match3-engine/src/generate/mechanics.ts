// What a generated level can be about. It has two or three of these.
import { PLURALS, STANDARD_LAYERS, STANDARD_PIECES, type PieceDefinition } from '../model/definitions';
import type { Shared } from '../pack/pack';
import { SLOTS, type Drawing } from './builder';
import { drawBelt, drawBuried, drawColors, drawCurtain, drawDrops, drawWalls } from './draw-board';
import { drawingOfLayer, drawingOfPiece } from './draw-pieces';
import type { RandomPicker } from './picker';

export interface Mechanic extends Drawing {
  readonly name: string;
}

/** Each of our mechanics, with words for the name of a level that it leads. */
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

/** The generator's own mechanics. It also takes the name of any piece or layer that it is given. */
export const MECHANICS: readonly string[] = /* @__PURE__ */ Object.keys(WORDS);

export const wordFor = ({ name }: Mechanic, picker: RandomPicker): string =>
  Object.hasOwn(WORDS, name)
    ? picker.pick(WORDS[name]!)
    : name.replace(/(^|-)(.)/g, (_, dash: string, first: string) => `${dash && ' '}${first.toUpperCase()}`);

export const colorsMechanic = (): Mechanic => ({ name: 'colors', slot: 'colors', givesGoal: true, draw: drawColors });

export const ownMechanics = ({ pieces = [], layers = [] }: Shared): Mechanic[] => [
  ...pieces.map((piece) => ({ name: piece.name, ...drawingOfPiece(piece, piece.name) })),
  ...layers.map((layer) => ({ name: layer.name, ...drawingOfLayer(layer) })),
];

const standardPiece = (name: string): PieceDefinition => STANDARD_PIECES.find((piece) => piece.name === name)!;

export const standardMechanics = (): Mechanic[] => [
  ...ownMechanics({ layers: STANDARD_LAYERS }),
  ...Object.entries(PLURALS).map(([name, single]) => ({ name, ...drawingOfPiece(standardPiece(single), name) })),
  colorsMechanic(),
  { name: 'buried', slot: 'ground', givesGoal: true, draw: drawBuried },
  { name: 'drops', slot: 'heap', givesGoal: true, draw: drawDrops },
  { name: 'walls', slot: 'walls', givesGoal: false, draw: drawWalls },
  { name: 'belts', slot: 'belt', givesGoal: false, draw: drawBelt },
  { name: 'curtains', slot: 'curtain', givesGoal: false, draw: drawCurtain },
];

/** The leading mechanic and one or two others, in the order of drawing. Where none gives a goal, colours are collected. */
export function combine(lead: Mechanic, pool: readonly Mechanic[], count: number, picker: RandomPicker): Mechanic[] {
  const chosen = [lead];
  for (const mechanic of picker.shuffled(pool)) {
    const isNeeded = mechanic.givesGoal || chosen.every(({ givesGoal }) => givesGoal);
    if (chosen.length < count && isNeeded && chosen.every(({ slot }) => slot !== mechanic.slot)) chosen.push(mechanic);
  }
  if (!chosen.some(({ givesGoal }) => givesGoal)) chosen.push(colorsMechanic());
  return chosen.sort((a, b) => SLOTS.indexOf(a.slot) - SLOTS.indexOf(b.slot));
}
