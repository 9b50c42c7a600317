// The view's words for a level's things, for the help and the Workshop.
import type { Level, SpecialTile } from '@campus/match3-engine';
import { Legend } from '@campus/match3-view/board';

/** It knows the standard things, and names any other as its file does. */
export const legend = new Legend();

export const capitalized = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

export const ownSpecialsOf = ({ specials }: Pick<Level, 'specials'>): SpecialTile[] =>
  typeof specials === 'object' ? specials.filter((each) => typeof each === 'object') : [];
