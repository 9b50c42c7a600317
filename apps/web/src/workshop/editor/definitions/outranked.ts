// A match leaves the first special gem that it fits, so one gem can take all the matches of another.
import { listed } from '@campus/input';
import { definitionsInPlay, Match3Error, parseLevel } from '@campus/match3-engine';
import { legend } from '../../../levels/words';
import { BLANK, type Draft } from '../../draft/draft';
import { fileOf } from '../../draft/file';
import { specialsIn } from '../../draft/signs';

/** The names of those that wait for a match, and that none leaves. None while the engine refuses the definitions. */
export function outrankedIn({ specials }: Pick<Draft, 'specials'>): string[] {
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

export function outrankedText(names: readonly string[]): string {
  if (names.length === 0) return '';
  const gems = listed(names.map((name) => `the ${legend.name(name)}`));
  return `No match leaves ${gems}, since an earlier gem takes all ${names.length > 1 ? 'their' : 'its'} matches.`;
}
