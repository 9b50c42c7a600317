// A level's pieces, layers and special tiles as one list, and what the engine makes of them.
import { listed } from '@campus/input';
import {
  definitionsInPlay,
  Match3Error,
  parseLevel,
  STANDARD_SPECIALS,
  type LayerDefinition,
  type PieceDefinition,
  type SpecialTile,
} from '@campus/match3-engine';
import { capitalized, legend } from '../../levels/things';
import { BLANK, type Draft } from './draft';
import { fileOf } from './file';
import { specialsIn } from './signs';

export type Definition =
  | { readonly list: 'pieces'; readonly traits: PieceDefinition }
  | { readonly list: 'layers'; readonly traits: LayerDefinition }
  | { readonly list: 'specials'; readonly traits: SpecialTile };

/** The standard special tiles that are in force are among them. */
export const definitionsIn = (draft: Pick<Draft, Definition['list']>): Definition[] => [
  ...draft.pieces.map((traits) => ({ list: 'pieces' as const, traits })),
  ...draft.layers.map((traits) => ({ list: 'layers' as const, traits })),
  ...specialsIn(draft).map((traits) => ({ list: 'specials' as const, traits })),
];

export const definitionOf = (draft: Draft, name: string): Definition | undefined =>
  definitionsIn(draft).find(({ traits }) => traits.name === name);

export const isStandard = (traits: object): boolean => STANDARD_SPECIALS.some((each) => each === traits);

export const markOf = ({ traits }: Definition): string | undefined => ('mark' in traits ? traits.mark : undefined);

/** A copy with another value for a key, or without the key. */
export function withKey<Value extends object, Key extends keyof Value>(
  object: Value,
  key: Key,
  value: Value[Key] | undefined,
): Value {
  const copy = { ...object, [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

/** Sets the three lists, with the special tiles in their shortest form. A new layer is blank. */
export function withDefinitions(draft: Draft, definitions: readonly Definition[]): Draft {
  const pieces = definitions.flatMap(({ list, traits }) => (list === 'pieces' ? traits : []));
  const layers = definitions.flatMap(({ list, traits }) => (list === 'layers' ? traits : []));
  const tiles = definitions.flatMap(({ list, traits }) => (list === 'specials' ? traits : []));
  const areOurs = tiles.length === STANDARD_SPECIALS.length && tiles.every((tile, i) => tile === STANDARD_SPECIALS[i]);
  const specials = areOurs || (tiles.length > 0 && tiles.map((tile) => (isStandard(tile) ? tile.name : tile)));
  const maps = new Map(Object.entries(draft.layerMaps));
  const blank = draft.tiles.map((line) => line.map(() => '.'));
  const layerMaps = Object.fromEntries(layers.map(({ name }) => [name, maps.get(name) ?? blank]));
  return { ...draft, pieces, layers, layerMaps, specials };
}

const MARKS = { pieces: 'abcdefghijklmnopqrstuvwxyz', specials: '+/\\^&!=:;<>-|*@' };

/** The marks that none of some definitions has, with those that are liked first. */
export function freeMarks(list: keyof typeof MARKS, others: readonly Definition[], liked = ''): string[] {
  const taken = others.map(markOf);
  return [...new Set(liked + MARKS[list])].filter((mark) => MARKS[list].includes(mark) && !taken.includes(mark));
}

export function freeName(name: string, others: readonly Definition[]): string {
  const taken = [...others.map(({ traits }) => traits), ...STANDARD_SPECIALS].map((each) => each.name);
  let free = name;
  for (let i = 2; taken.includes(free); i++) free = `${name.slice(0, 27)}-${i}`;
  return free;
}

/** The engine's first objection to a draft's definitions, whatever else is wrong with it. Null if it has none. */
export function problemOfDefinitions(draft: Draft): string | null {
  const buried = draft.buried.map(({ name }) => ({ name, row: 0, col: 0, size: [1, 1] }));
  const curtains = draft.curtains.slice(0, 1).map(() => ({ row: 0, col: 0, size: [1, 1], opens: { score: 1 } }));
  try {
    parseLevel(fileOf(withDefinitions({ ...BLANK, buried, curtains }, definitionsIn(draft))));
    return null;
  } catch (error) {
    if (!(error instanceof Match3Error)) throw error;
    const message = error.message
      .replace(/^\w+\[\d+\]\S*: /, '')
      .replace(/^\w+\[\d+\]\S*\.(\w+)\S*/, '$1')
      .replace('specials is false', 'the level has none')
      .replace(
        /a small letter and up to 29 .*?"star"/,
        'a name of up to 30 letters, digits and spaces, with a letter first',
      );
    return capitalized(message);
  }
}

/**
 * The names of the special gems that no match leaves, since a match leaves the first that it fits. None while the engine
 * refuses the definitions.
 */
export function shadowedSpecials({ specials }: Pick<Draft, 'specials'>): string[] {
  try {
    const left = definitionsInPlay(parseLevel(fileOf({ ...BLANK, specials }))).specials;
    return specialsIn({ specials }).flatMap(({ name, match }) =>
      match && !left.some((each) => each.name === name && each.match) ? name : [],
    );
  } catch (error) {
    if (error instanceof Match3Error) return [];
    throw error;
  }
}

export function shadowedText(names: readonly string[]): string {
  if (names.length === 0) return '';
  const gems = listed(names.map((name) => `the ${legend.name(name)}`));
  return `No match leaves ${gems}, since an earlier gem takes all ${names.length > 1 ? 'their' : 'its'} matches.`;
}
