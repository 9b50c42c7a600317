import type { Edition } from '../edition';
import { FIRST_EDITION } from './first/edition';
import { SECOND_EDITION } from './second/edition';

export const EDITIONS: readonly Edition[] = [FIRST_EDITION, SECOND_EDITION];

/** The one under which new runs set out. */
export const NEWEST_EDITION = EDITIONS.at(-1)!;

/** That of a run, of a recipe, or of anything else that names one. */
export const editionOf = ({ edition }: { readonly edition: number }): Edition => EDITIONS[edition - 1]!;

/** What was stored with no word of an edition. */
export const UNSTATED_EDITION = { edition: 1 };
