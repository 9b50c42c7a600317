// What a level's special tiles do, alone and in pairs, put into words from their definitions.
import { listed } from '@campus/input';
import type { SpecialTile } from '@campus/match3-engine';
import { capitalized, ownSpecialsOf } from '../things';
import type { LevelContents } from './contents';
import { anyOf, areaText, joined } from './phrases';

type Pair = NonNullable<SpecialTile['pairs']>[number];

const SHAPES = { line: 'a line', L: 'an L', T: 'a T', cross: 'a cross', square: 'a square', other: 'a larger figure' };
const BLASTERS = ['row-blaster', 'column-blaster'];

export const isOwnSpecial = ({ level }: LevelContents, { name }: SpecialTile): boolean =>
  ownSpecialsOf(level).some((each) => each.name === name);

/** Those of ours that are in play, by a pattern of their names. A level may give one of its own the same name. */
export const ourSpecials = (contents: LevelContents, name: RegExp): SpecialTile[] =>
  contents.specials.filter((special) => name.test(special.name) && !isOwnSpecial(contents, special));

function matchText({ tiles, run, along, shapes }: NonNullable<SpecialTile['match']>): string {
  return joined([
    'A match',
    (tiles ?? !(run ?? shapes)) !== false && `of ${tiles ?? 4} or more`,
    (run ?? along) !== undefined && `with ${run ? `${run} in ` : 'its line along '}a ${along ?? 'line'}`,
    shapes && `in the shape of ${listed(shapes.map((shape) => SHAPES[shape]))}`,
    'leaves one.',
  ]);
}

const flightText = (seeks: number): string =>
  `flies to the ${seeks > 1 ? `${seeks} cells that help` : 'cell that helps'} your goals most`;

export function specialText({ match, colored, takes, seeks = 0 }: SpecialTile): string {
  const setOff = colored === false ? 'It has no colour. Swap it with a neighbour' : 'Match it';
  return joined([
    match && matchText(match),
    takes === 'color'
      ? 'Swap it with a gem to take all of that colour.'
      : `${setOff}, and it takes ${areaText(takes)}.`,
    seeks > 0 && `Then it ${flightText(seeks)}.`,
  ]);
}

export function blastersText(contents: LevelContents): string {
  const blasters = ourSpecials(contents, /-blaster$/);
  const ways = blasters.flatMap(({ match }) => match?.along ?? []);
  const sweeps = `it sweeps its ${listed(
    blasters
      .map(({ name }) => name.replace('-blaster', ''))
      .sort()
      .reverse(),
  )}.`;
  if (ways.length === 0) return `Match a blaster, and ${sweeps}`;
  return `Four in a ${ways.length > 1 ? 'line' : ways[0]!} leave a blaster. Match it, and ${sweeps}`;
}

/** Whether a player may come to have two at once. */
function isPlentiful({ level, signs }: LevelContents, { name, mark, match }: SpecialTile): boolean {
  const given = signs.split(mark).length - 1 + (level.starters?.filter((each) => each === name).length ?? 0);
  return match !== undefined || given > 1 || (level.drops?.some(({ piece }) => piece.includes(mark)) ?? false);
}

export const hasPairs = (contents: LevelContents): boolean =>
  contents.specials.length > 1 || contents.specials.some((special) => isPlentiful(contents, special));

/** Our two blasters go by one name where both are meant. */
const shortened = (names: readonly string[]): readonly string[] =>
  BLASTERS.every((name) => names.includes(name))
    ? names.map((name) => (BLASTERS.includes(name) ? 'blaster' : name))
    : names;

function outcomeOf({ takes, seeks, spreads }: Pair): string {
  if (!takes) return `sets off every gem of that colour as ${anyOf(shortened(spreads!))}`;
  return `takes ${areaText(takes)}${seeks ? `, and ${flightText(seeks)}` : ''}`;
}

/** A sentence for each pair that can come about. */
export function pairsText(contents: LevelContents): string {
  const { specials } = contents;
  const partnersOf = (one: SpecialTile): SpecialTile[] =>
    specials.filter((other) => other !== one || isPlentiful(contents, one));
  const names = (one: SpecialTile, other: SpecialTile): boolean =>
    one.pairs?.some((pair) => pair.with.includes(other.name)) ?? false;

  // Tiles whose pairs read alike share a sentence.
  const owners = new Map<string, string[]>();
  const add = (one: SpecialTile, partners: readonly SpecialTile[], outcome: string): void => {
    if (partners.length === 0) return;
    const rest = `${anyOf(shortened(partners.map(({ name }) => name)))} ${outcome}.`;
    owners.set(rest, [...(owners.get(rest) ?? []), one.name]);
  };
  for (const one of specials.toReversed()) {
    const partners = partnersOf(one);
    for (const pair of one.pairs ?? []) {
      add(
        one,
        partners.filter(({ name }) => pair.with.includes(name)),
        outcomeOf(pair),
      );
    }
    const unnamed = partners.filter((other) => !names(one, other) && !names(other, one));
    const withAreas = unnamed.filter(({ takes }) => takes !== 'color');
    if (one.takes === 'color') {
      add(one, withAreas, 'spreads that blast over all gems of a colour');
      add(
        one,
        unnamed.filter(({ takes }) => takes === 'color'),
        'takes the whole board',
      );
    } else if (one.seeks) {
      add(
        one,
        withAreas.filter(({ seeks }) => !seeks),
        'carries that blast to where it helps most',
      );
    }
  }
  const sentences = [...owners].map(([rest, ones]) => {
    const subject = anyOf(shortened(ones));
    return capitalized(
      `${subject} with ${rest.startsWith(`${subject} takes`) ? rest.replace(subject, 'another') : rest}`,
    );
  });
  return joined(['Swap two special gems, and they go off together.', ...sentences]);
}
