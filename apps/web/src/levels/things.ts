// The words and the pictures for a level's things, for the game, its help and the Workshop.
import type { Level, PieceDefinition, PieceEffect, SpecialTile } from '@campus/match3-engine';
import { Legend, type Skin } from '@campus/match3-view/board';

/** It knows the standard things, and names any other as its file does. */
export const legend = new Legend();

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

/** A thing's name, to begin a line or a label. */
export const labelOf = (name: string): string => capitalized(legend.name(name));

export const effectsOf = (pieces: readonly PieceDefinition[]): PieceEffect[] =>
  pieces.flatMap(({ onHit = [], onBreak = [] }) => [...onHit, ...onBreak]);

export const ownSpecialsOf = ({ specials }: Pick<Level, 'specials'>): SpecialTile[] =>
  typeof specials === 'object' ? specials.filter((each) => typeof each === 'object') : [];

/** Only their addresses: a picture loads when it is shown. */
const FILES = import.meta.glob<string>('./art/things/*.svg', { eager: true, import: 'default' });

/** `kite.svg` is the kite. `keg-1.svg` and `keg-2.svg` are the keg with so many hits left. */
function skinOf(files: typeof FILES): Skin {
  const skin: Record<string, string | string[]> = {};
  for (const [path, url] of Object.entries(files)) {
    const [, name, count] = /([^/]+?)(?:-(\d))?\.svg$/.exec(path)!;
    if (count) ((skin[name!] ??= []) as string[])[Number(count) - 1] = url;
    else skin[name!] = url;
  }
  return skin;
}

/** The app's pictures for the pieces, layers and items that levels define, by their names. */
export const SKIN = skinOf(FILES);
